"""The parts of the course."""

from typing import NamedTuple

from pysky.learn.tasks import Task
from pysky.messages import Message


class Lesson:
    """The slug names it in links and in saved progress, so it never changes."""

    def __init__(self, slug: str, title: Message, *tasks: Task) -> None:
        self.slug, self.title, self.tasks = slug, title, tasks


class Chapter(NamedTuple):
    title: Message
    about: Message
    lessons: tuple[Lesson, ...]
