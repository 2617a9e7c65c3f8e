"""Every figure that a step or a text can name, what it means, and how it is measured."""

from typing import Any

from . import answers, lesson, measured
from .group import Group

REGISTRY: tuple[Group[Any], ...] = (*answers.GROUPS, *lesson.GROUPS, measured.SETUPS)
