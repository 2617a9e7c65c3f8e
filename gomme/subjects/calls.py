"""A call as data: what goes over the wire, into a report, or into a file of cases."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, cast, get_args, get_origin, get_type_hints, is_typeddict

from .subject import SPELLINGS, Calls, Settings, Subject

VERSION = 1
CONSTANTS = {"seed": "TOHUM", "dim": "BOYUT", "k": "K"}
SEARCHES = {"keyword": "anahtar_ara", "embedding": "gomme_ara"}


class Call(NamedTuple):
    name: str
    args: Mapping[str, Any]
    settings: Settings

    def put_to(self, subject: Subject) -> Any:
        return getattr(subject.at(self.settings), self.name)(**self.args)

    def as_json(self, **more: object) -> str:
        return json.dumps({**more, "call": self.name, "args": self.args, "settings": self.settings})

    def __str__(self) -> str:
        """As a reader of the lesson would type it."""
        args = self.args
        spelt = {name: _spell(value) for name, value in args.items()} | {
            "name": CONSTANTS.get(args.get("name", "")),
            "method": SEARCHES.get(args.get("method", "")),
            "seeds": ") and uretec(".join(map(str, args.get("seeds", ()))),
            "options": "".join(
                f", {theirs}={args[ours]}"
                for ours, theirs in (("dim", "boyut"), ("knows_queries", "alan"))
                if ours in args
            ),
        }
        settings = ", ".join(
            f"{CONSTANTS[name]} = {value}" for name, value in self.settings.items() if name in CONSTANTS
        )
        return SPELLINGS.get(self.name, "the program's start").format_map(spelt) + (
            f" with {settings}" if settings else ""
        )


def _spell(value: object) -> str:
    if not isinstance(value, list) or len(value) <= 12:
        return repr(value)
    same = next((count for count, item in enumerate(reversed(value)) if item != value[-1]), len(value))
    if len(value) - same <= 12:
        return f"{value[:-same]} + [{value[-1]!r}] * {same}".removeprefix("[] + ")
    shown = 1 if isinstance(value[0], list) else 4
    return f"{value[:shown]}".removesuffix("]") + f", ... {len(value) - shown} more]"


def relay(send: Callable[[Call], object], settings: Settings) -> Calls:
    """Typed calls, each of which becomes data for `send` to answer."""
    return cast(Calls, _Relay(send, settings))


class _Relay:
    def __init__(self, send: Callable[[Call], object], settings: Settings) -> None:
        self._send, self._settings = send, settings

    def __getattr__(self, name: str) -> Callable[..., object]:
        def method(*args: object, **options: object) -> object:
            given = dict(zip(hints(getattr(Calls, name)), args, strict=False)) | options
            return self._send(Call(name, {k: v for k, v in given.items() if v is not None}, self._settings))

        return method


hints = cache(get_type_hints)


def fits(value: Any, shape: Any) -> bool:
    """Whether some JSON has a type. A whole number will do for a float; NaN will not."""
    if shape == list[float] and isinstance(value, list):
        return {*map(type, value)} <= {float, int, bool} and all(abs(number) < 1e150 for number in value)
    if get_origin(shape) is list:
        return isinstance(value, list) and all(fits(item, *get_args(shape)) for item in value)
    if is_typeddict(shape):
        return isinstance(value, dict) and all(fits(value.get(key), part) for key, part in _needed(shape))
    return fits([value], list[float]) if shape is float else type(value) is shape


def describe(shape: Any) -> str:
    if get_origin(shape) is list:
        return f"[{describe(*get_args(shape))}, ...]"
    if is_typeddict(shape):
        return "{" + ", ".join(f"{key}: {describe(part)}" for key, part in _needed(shape)) + "}"
    return "finite number" if shape is float else "whole number" if shape is int else "text"


def _needed(shape: Any) -> list[tuple[str, Any]]:
    return [(key, part) for key, part in hints(shape).items() if key in shape.__required_keys__]
