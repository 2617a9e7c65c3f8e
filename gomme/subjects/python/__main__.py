"""`python -m gomme.subjects.python PLAN`: serves a Python program over the protocol."""

import json
import os
import sys
import tempfile

from ..plan import Plan
from ..server import ISOLATED, Channel
from .blocks import BlockRunner, need_ipython, read_blocks
from .program import Runner, run_as_script
from .runs import Runs
from .sources import uses_ipython


def _runner(plan: Plan) -> Runner:
    """IPython is slow to import, and is imported only where it is needed."""
    if plan.blocks:
        blocks = read_blocks(plan)
        if not need_ipython(blocks):
            return BlockRunner(blocks, None)
        from .kernel import start

        return BlockRunner(blocks, start)
    if uses_ipython(plan):
        from .kernel import run

        return run
    return run_as_script


def main() -> None:
    plan, channel = Plan(*json.loads(sys.argv[1])), Channel()
    runner = _runner(plan)
    for name in list(sys.modules):
        if name.partition(".")[0] == "gomme":
            del sys.modules[name]  # a learner's own file may well be called gomme.py
    if not plan.in_place:
        tempfile.tempdir = os.environ["TMPDIR"] = plan.scratch

    runs = Runs(plan, channel.abort, runner)
    if plan.is_first and not os.environ.get(ISOLATED):
        runs.start_early()
    channel.serve(runs.reply_to)


main()
