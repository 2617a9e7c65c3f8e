"""`--locale`: chosen before the arguments are parsed, so that the help and a usage error follow it too."""

import re

import click

from gomme import locales
from gomme.errors import GommeError
from gomme.messages import Message

locale_option = click.option(
    "--locale",
    envvar="GOMME_LOCALE",
    metavar=f"[{'|'.join(locales.available())}]",
    expose_value=False,
    help="The language that gomme speaks. GOMME_LOCALE sets it too.",
)


@click.command(
    add_help_option=False, context_settings={"ignore_unknown_options": True, "allow_extra_args": True}
)
@click.option("--locale", envvar="GOMME_LOCALE")
def _peek() -> None:
    """Reads that one option, and passes over all else."""


def choose_language(arguments: list[str]) -> None:
    """`tr_TR.UTF-8` is `tr`. `measure` speaks English alone."""
    if arguments[:1] == ["measure"]:
        return
    asked = _peek.make_context("gomme", [*arguments], resilient_parsing=True).params["locale"]
    name = re.split("[-_.]", (asked or locales.ENGLISH).strip().lower())[0]
    if name not in (known := locales.available()):
        raise GommeError(
            Message(
                "there is no locale {name!r}. Set --locale or GOMME_LOCALE to one of: {known}.",
                name=asked,
                known=", ".join(known),
            )
        )
    locales.speak(name)
