"""click's commands, with their help and their usage errors in the reader's language."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

import click

from gomme.locales import translate
from gomme.messages import Message


class Formatter(click.HelpFormatter):
    """Looks up every text of `--help` in gomme's own catalogue."""

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, translate(Message("Usage:")) + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(translate(Message(heading)))

    def write_text(self, text: str) -> None:
        super().write_text(translate(Message(inspect.cleandoc(text))))

    def write_dl(self, rows: Iterable[tuple[str, str]], *args: Any, **options: Any) -> None:
        super().write_dl([(name, translate(Message(text))) for name, text in rows], *args, **options)


class Context(click.Context):
    formatter_class = Formatter


class Command(click.Command):
    context_class = Context
    allow_extra_args = True  # so that the complaint about them is ours

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx  # the parser leaves it out of some
            raise

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args:
            raise click.UsageError(
                Message("it takes no argument {arguments}", arguments=" ".join(ctx.args)), ctx
            )
        return super().invoke(ctx)


class Commands(click.Group):
    context_class = Context

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """click would cut each command's help short before it could be looked up."""
        helps = {
            name: translate(Message(inspect.cleandoc(it.help or ""))) for name, it in self.commands.items()
        }
        with formatter.section("Commands"):
            formatter.write_dl([(name, text.partition("\n")[0]) for name, text in helps.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and not cmd_name.startswith("-"):
            known = ", ".join(self.commands)
            raise click.UsageError(
                Message("No such command {name!r}. The commands are {known}", name=cmd_name, known=known),
                ctx,
            )
        return super().get_command(ctx, cmd_name)


def whole(most: int | None = None) -> Callable[[str], int]:
    """The type of an option that takes a whole number: any, or one from 1 to `most`."""

    def integer(value: str) -> int:
        try:
            number = int(value)
        except ValueError:
            raise click.BadParameter(Message("{value!r} is no whole number", value=value)) from None
        if most and not 1 <= number <= most:
            raise click.BadParameter(Message("{value} is not from 1 to {most}", value=number, most=most))
        return number

    return integer


def complaint(error: click.UsageError) -> str:
    """A usage error of click's own is worded anew, from its kind and its fields."""
    said: str
    if isinstance(error, click.NoSuchOption):
        near = ", ".join(sorted(error.possibilities or ()))
        meant = Message("No such option {name!r}. Did you mean {near}?")
        said = (meant if near else Message("No such option {name!r}")).filled(
            name=error.option_name, near=near
        )
    elif isinstance(error, click.BadOptionUsage):
        options = error.ctx.command.params if error.ctx else []
        is_flag = any(error.option_name in each.opts and getattr(each, "is_flag", False) for each in options)
        form = Message("{name} takes no value") if is_flag else Message("{name} needs a value")
        said = form.filled(name=error.option_name)
    elif isinstance(error, click.MissingParameter) and error.param:
        said = Message("Missing argument {name}", name=error.param.human_readable_name)
    elif isinstance(error, click.BadParameter):
        name = error.param.opts[0] if error.param else error.param_hint
        said = Message("Invalid value for {name}: {why}", name=name, why=error.message)
    else:
        said = error.format_message()
    command = error.ctx.command_path if error.ctx else "gomme"
    return translate(
        Message("{error}. See {command} --help.", error=translate(said).rstrip("."), command=command)
    ).replace("?. ", "? ")
