"""Keeping a long batch on disk between reading it and working on it, so that memory does not grow with its length."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Generic, TypeVar

T = TypeVar("T")

CHUNK = 1000


class Spool(Generic[T]):
    """It takes in all the items at once, and gives them back once, in order. Up to a chunk stays in memory."""

    def __init__(self, items: Iterable[T]) -> None:
        self._file: IO[bytes] | None = None
        items = iter(items)
        self._first = list(islice(items, CHUNK))
        self._length = len(self._first)
        while chunk := list(islice(items, CHUNK)):
            import pickle  # slow to import, as is tempfile
            import tempfile

            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115  (it is closed once it is read)
            pickle.dump(chunk, self._file)
            self._length += len(chunk)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        yield from self._first
        if self._file:
            import pickle

            with self._file:
                self._file.seek(0)
                for _ in range(CHUNK, self._length, CHUNK):
                    yield from pickle.load(self._file)

    def __del__(self) -> None:
        if self._file:
            self._file.close()
