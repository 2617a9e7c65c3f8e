"""`python -m gomme.subjects.python PLAN`: serves a Python program over the protocol."""

import json
import os
import sys
import tempfile

from ..plan import Plan
from ..server import ISOLATED, Channel
from .program import Runner
from .runs import Runs
from .sources import uses_ipython


def main() -> None:
    plan, channel = Plan(*json.loads(sys.argv[1])), Channel()
    run_in_ipython: Runner | None = None
    if uses_ipython(plan):
        from . import kernel  # only here, for IPython is slow to import

        run_in_ipython = kernel.run

    for name in list(sys.modules):
        if name.partition(".")[0] == "gomme":
            del sys.modules[name]  # a learner's own file may well be called gomme.py
    if not plan.in_place:
        tempfile.tempdir = os.environ["TMPDIR"] = plan.scratch

    runs = Runs(plan, channel.abort, run_in_ipython)
    if plan.is_first and not os.environ.get(ISOLATED):
        runs.start_early()
    channel.serve(runs.reply_to)


main()
