"""The page's side of the package: JSON in, JSON out."""
