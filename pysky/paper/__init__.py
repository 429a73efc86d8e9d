"""What goes on paper beside a puzzle's picture: packs, the rules, worksheets for children, and a large board."""
