"""What goes on paper beside a picture: packs of puzzles, and the rules with a worked example."""
