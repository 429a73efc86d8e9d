"""Making puzzles.

recipe    What is asked for, and whether it can be made. The rest of the package starts here and at `series`.
offer     The sizes, rules, levels and styles that can be made.
series    Puzzle after puzzle, never the same one twice.
levels    Puzzles with one solution: the best of a few attempts, as `taste` judges them.
percent   Puzzles with set shares of givens and clues.
setting   Finishing a puzzle that a setter has begun.
grids     Random full grids under any rules, by `latin` or `filling`, and small changes to them.
outlook   How good a puzzle a grid will make.
carving   Cutting a grid down to what a level needs. `master` has the test for the top level.
symmetry  Turning and mirroring a board.
practice  Positions in which a technique is the next step, helped by `nudges` and `stock`.
"""
