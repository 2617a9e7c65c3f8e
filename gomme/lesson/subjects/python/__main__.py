"""`python -m gomme.lesson.subjects.python PLAN`: serves a Python program over the protocol."""

import sys
from pathlib import Path

from gomme.runner.host import Host
from gomme.runner.plan import Plan

from ..server import Channel
from .runs import Runs


def main() -> None:
    plan, channel = Plan.load(Path(sys.argv[1])), Channel()
    runs = Runs(plan, Host(plan, channel.abort))
    for name in list(sys.modules):
        if name.partition(".")[0] == "gomme":
            del sys.modules[name]  # a learner's own file may well be called gomme.py
    runs.start_early()
    channel.serve(runs.reply_to)


main()
