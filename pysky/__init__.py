"""Play, solve, explain and generate Skyscrapers puzzles."""
