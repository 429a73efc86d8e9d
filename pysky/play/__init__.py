"""The games: their rules, their help and their saves."""
