"""The tallies in words: which towers a clue sees, and why no more, or no fewer."""
