"""`python -m gomme.lesson.subjects.python PLAN`: serves a Python program over the protocol."""

import pickle
import sys
from pathlib import Path

from gomme.runner.host import Host

from ..server import Channel
from .answers import plain
from .runs import Runs


def main() -> None:
    plan, channel = pickle.loads(Path(sys.argv[1]).read_bytes()), Channel()
    runs = Runs(plan, Host(plan, lambda message: channel.abort(plain(message))))
    for name in list(sys.modules):
        if name.partition(".")[0] == "gomme":
            del sys.modules[name]  # a learner's own file may well be called gomme.py
    runs.start_early()
    channel.serve(runs.reply_to)


main()
