"""Tests a student's solver for one of the 42 school's exercises. None of this ships to the browser.

exercises  What each exercise asks.
cases      What a program is given: bad arguments, and the `puzzles` with one solution, several or none.
running    Runs it once, within limits. `posix` and `windows` stop all that it started.
judging    Says what is wrong with what it did.
quoting    Writes commands to paste, and output that is safe to show.
"""
