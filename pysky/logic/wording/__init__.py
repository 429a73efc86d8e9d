"""The one layer that turns reasons into sentences.

Each kind of reason has a function, in one of the modules below, that says it in one message of at most 20 words.
`conclusions` words the last beat of a step, `telling` puts the step together, and `runs` shortens a long argument.

A beat never names a row or a column by its number, since the page has no rulers. It says "this row" and lights it, or
names cells. Heights and clues are digits and counts are words, so that "three towers" is never taken for a height.
"""
