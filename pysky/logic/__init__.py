"""The human solver: deductions with their reasons, hints and grades."""
