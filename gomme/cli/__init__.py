"""The command line. Each command imports what it needs when it runs, so that `--help` answers at once."""

import io
import os
import sys
from typing import NoReturn

import click

from gomme.errors import GommeError
from gomme.messages import Message, joined, why
from gomme.report.text import printable
from gomme.runner.ending import INTERRUPTED, end_on_signals
from gomme.version import __version__

from .audit import audit
from .check import check
from .language import choose_language
from .lesson import lesson
from .measure import measure
from .usage import Commands, complaint
from .verify import verify


@click.group(
    cls=Commands,
    commands=[verify, audit, check, measure, lesson],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 it holds, 1 something differs, 2 it could not be run.",
)
@click.version_option(__version__, prog_name="gomme", message="%(prog)s %(version)s")
def gomme() -> None:
    """An executable specification of the lesson "Gömme Nedir" (What is an embedding)."""


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    end_on_signals(lambda: _complain(Message("interrupted.")))
    colour = False if os.environ.get("NO_COLOR") else True if os.environ.get("FORCE_COLOR") else None
    try:
        choose_language(sys.argv[1:])
        sys.exit(gomme.main(prog_name="gomme", standalone_mode=False, color=colour))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
        sys.exit(2)
    except click.UsageError as error:
        _stop(complaint(error))
    except click.Abort:
        _stop(Message("interrupted."), INTERRUPTED)
    except GommeError as error:
        _stop(str(error))
    except OSError as error:
        what = error.filename or Message("cannot write the output")
        _stop(joined("", [str(what), ": ", why(error), "."]))
    except MemoryError:
        _stop(Message("out of memory. Give it less data, or a larger machine."))


def _complain(message: str) -> None:
    click.echo(f"gomme: {printable(message)}", err=True)


def _stop(message: str, status: int = 2) -> NoReturn:
    _complain(message)
    sys.exit(status)
