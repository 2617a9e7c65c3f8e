"""One run of a reproduction: at some constants, with some names replaced, and with the rest at hand."""

import ast
from typing import Any

from gomme.lesson.calls import CONSTANTS, Settings
from gomme.lesson.parts import ALL_NAMES
from gomme.messages import Message
from gomme.runner.frames import where_raised
from gomme.runner.host import Host
from gomme.runner.plan import Plan
from gomme.runner.run import Run
from gomme.runner.statements import names_bound
from gomme.spec.outcomes import NotOffered

from . import constants
from .mending import Mender


class Program(Run):
    def __init__(self, plan: Plan, host: Host, settings: Settings, goes_on: bool) -> None:
        super().__init__(plan, host.new_copy(), host.terminal, goes_on)
        self.names_read: set[str] = set()
        """Every global name that its code reads anywhere."""
        self.names_written: set[str] = set()
        """The names that its top level defines, whether or not the run gets that far."""
        self.assigned_again: dict[str, int] = {}
        """Each of the lesson's names that a notebook gives another value, with the last cell that does."""
        self._last_values: dict[str, object] = {}

        self._constants = {CONSTANTS[name]: value for name, value in settings.items()}
        self.mender = Mender(plan.mended, settings) if plan.mended else None
        if self.mender:
            self._constants = self.mender.constants | self._constants
            self.mender.supply(self.spaces[0], self._constants)

    def edit(self, tree: ast.Module) -> bool:
        self.names_written.update(name for statement in tree.body for name in names_bound(statement))
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
                self.names_read.add(node.id if isinstance(node, ast.Name) else node.attr)
        constants.rewrite(tree, self._constants)
        return bool(self._constants)

    def after_statement(self, space: dict[str, Any]) -> None:
        if self.mender:
            self.mender.mend(space)

    def after_cell(self, number: int) -> None:
        for name in ALL_NAMES:
            value = self.get(name)
            if number and (isinstance(value, int) or callable(value)):
                if self._last_values.get(name, value) != value:
                    self.assigned_again[name] = number
                self._last_values[name] = value

    def get(self, name: str) -> Any:
        """What the program means by one of the lesson's names. `import *` hides some, so modules count."""
        return next((space[name] for space in self.spaces if name in space), None)

    def lacks(self, name: str) -> bool:
        """Whether a name is missing, and not merely cut off by a crash or an early exit."""
        is_cut_off = self.crash or self.failures.cause_of(name) or (self.exit and name in self.names_written)
        return self.get(name) is None and not is_cut_off

    def __getitem__(self, name: str) -> Any:
        if (value := self.get(name)) is not None:
            return value
        if error := self.failures.cause_of(name):
            raise error
        if self.exit and not self.lacks(name):
            raise NotOffered(
                where_raised(
                    self.exit, Message("the program exits here, before it defines {name}", name=name)
                )
            )
        raise self.crash or NotOffered(Message("no {name} outside a function", name=name))
