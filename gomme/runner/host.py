"""The process in which a program's runs take turns. It confines itself before any of them."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from gomme.errors import GommeError

from .confinement import confine, writable
from .copies import Copy
from .fence import Fence
from .plan import Plan
from .run import Run
from .sources import EXPORTED, cells_of, is_notebook, script
from .terminal import Terminal


class Host:
    def __init__(self, plan: Plan, abort: Callable[[str], NoReturn]) -> None:
        """`abort` reports a fault and ends the process."""
        self.terminal = Terminal(os.path.join(plan.scratch, "printed"), abort)
        self._plan = plan
        self.current: Run | None = None
        self._fence: Fence | None = None
        if not plan.in_place:
            self._is_confined = confine(plan)
            self._fence = Fence(writable(plan), self._is_confined)
            tempfile.tempdir = os.environ["TMPDIR"] = plan.scratch
        if plan.student:
            os.environ["HOME"] = plan.scratch
        # IPython is slow to import, and is imported only where it is needed.
        self._kernel = import_module(".kernel", __package__) if _has_cells(plan) else None

    def new_copy(self) -> Copy | None:
        """The plain run gets none."""
        return Copy(self._plan, with_links=self._is_confined) if self._fence else None

    def enter(self, run: Run) -> None:
        if run is self.current:
            return
        if self.current:
            self.current.leave()
        self.current = run
        if self._fence:
            self._fence.run = run
        run.enter()

    def execute(self, run: Run) -> None:
        """Run the program from the top. How it ended is in the run."""
        self.enter(run)
        with run.running():
            if self._kernel:
                cells = run.plan.cells or cells_of(run.plan.name, run.file)
                kept = [cell for cell in cells if not cell.number or cell.number != run.plan.skipped_cell]
                self._kernel.run_cells(run, kept)
            else:
                run.as_script()


def _has_cells(plan: Plan) -> bool:
    """Whether a program is a text, a notebook, or a script that was exported from one."""
    if plan.cells or is_notebook(plan.file):
        return True
    with suppress(GommeError, OSError):  # the run will report it
        return bool(EXPORTED.search(script(plan.name, plan.file)))
    return False
