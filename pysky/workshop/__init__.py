"""The editor: its draft, what it reports about a puzzle, and its repairs."""
