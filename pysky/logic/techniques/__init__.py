"""The tactics of the techniques. Each module opens with worked examples."""
