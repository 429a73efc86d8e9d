"""The techniques. Each keeps its argument and its wording side by side."""
