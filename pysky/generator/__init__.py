"""Making puzzles.

A grid is a full board, and a group is some spots that show together or not at all, as symmetry demands.

recipe          What is asked for. The rest of the package starts here and at `series`.
availability    Which sizes, rules, levels and styles are refused, and which may be slow.
series          Puzzle after puzzle, never the same one twice.
levels          Puzzles with one solution: the best of a few attempts, as `quality` judges them.
percent         Puzzles with set shares of givens and clues.
finishing       Finishing a puzzle that a setter has begun.
grids           Random grids under any rules, from `square_walk` or `square_search`, and small changes to them.
grid_score      How good a puzzle a grid will make.
carving         Cutting a grid down to what a level needs. `quick_what_ifs` has the test for the top level.
depth           Changing a puzzle until it needs its level several times.
symmetry        Turning and mirroring a board.
practice        Positions in which a technique is the next step, helped by `practice_marks` and `practice_stock`.
"""
