"""A call as data: what goes over the wire, into a report, or into a file of cases."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, cast, get_args, get_origin, get_type_hints, is_typeddict

from gomme.messages import Message, joined, together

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
            "generators": together(f"uretec({seed})" for seed in args.get("seeds", ())),
            "options": "".join(
                f", {theirs}={args[ours]}"
                for ours, theirs in (("dim", "boyut"), ("knows_queries", "alan"))
                if ours in args
            ),
        }
        settings = ", ".join(
            f"{CONSTANTS[name]} = {value}" for name, value in self.settings.items() if name in CONSTANTS
        )
        call = Message(SPELLINGS.get(self.name) or Message("the program's start"), **spelt)
        return Message("{call} with {settings}", call=call, settings=settings) if settings else call


def _spell(value: object) -> str:
    if not isinstance(value, list) or len(value) <= 12:
        return repr(value)
    same = next((count for count, item in enumerate(reversed(value)) if item != value[-1]), len(value))
    if len(value) - same <= 12:
        return f"{value[:-same]} + [{value[-1]!r}] * {same}".removeprefix("[] + ")
    shown = 1 if isinstance(value[0], list) else 4
    return Message("[{items}, ... {n} more]", items=repr(value[:shown])[1:-1], n=len(value) - shown)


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
        return joined("", ["[", describe(*get_args(shape)), ", ...]"])
    if is_typeddict(shape):
        fields = (joined(": ", [key, describe(part)]) for key, part in _needed(shape))
        return joined("", ["{", joined(", ", fields), "}"])
    return {float: Message("finite number"), int: Message("whole number")}.get(shape, Message("string"))


def _needed(shape: Any) -> list[tuple[str, Any]]:
    return [(key, part) for key, part in hints(shape).items() if key in shape.__required_keys__]
