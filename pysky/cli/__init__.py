"""The commands. None of this ships to the browser."""
