"""Prints what the lesson prints."""

from .lesson import Lesson
from .printout import printout

print(printout(Lesson()), end="")
