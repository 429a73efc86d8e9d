"""The connected patches of a mask.

A row is cut into runs of 1s, and a run joins every run in the row above that it touches, if only by a corner:

    . 1 1 . . 1      two runs, so far apart
    . . 1 1 1 .      one run, which touches both: all three are one blob
"""

import re

from pysky.pictures.planes import Plane
from pysky.work import Work

# Its row, its first column, and the column after its last.
Run = tuple[int, int, int]

_RUNS = re.compile(b"\1\1*").finditer  # This is searched for faster than "\1+".
_ROWS_IN_A_SLICE = 100


def find_blobs(mask: Plane) -> Work[list[list[Run]]]:
    """Each blob as its runs, in no order."""
    blobs: list[list[Run]] = []
    merged_into: list[int] = []
    above: list[tuple[int, int, int]] = []
    for y, row in enumerate(mask.rows()):
        here, first, count = [], 0, len(above)
        for found in _RUNS(row):
            start, end = found.span()
            while first < count and above[first][1] < start:
                first += 1
            blob, at = -1, first
            while at < count and above[at][0] <= end:
                other, at = above[at][2], at + 1
                while merged_into[other] != other:
                    other = merged_into[other]
                if blob < 0:
                    blob = other
                elif other != blob:
                    if len(blobs[other]) > len(blobs[blob]):
                        blob, other = other, blob
                    blobs[blob] += blobs[other]
                    blobs[other], merged_into[other] = [], blob
            if blob < 0:
                blob = len(blobs)
                blobs.append([])
                merged_into.append(blob)
            blobs[blob].append((y, start, end))
            here.append((start, end, blob))
        above = here
        if y % _ROWS_IN_A_SLICE == 0:
            yield None
    return list(filter(None, blobs))
