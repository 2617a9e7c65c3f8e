"""The protocol's calls: how the lesson would spell each, and the shape of its result."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

VERSION = 1
CONSTANTS = {"seed": "TOHUM", "dim": "BOYUT", "k": "K"}
SEARCHES = {"keyword": "anahtar_ara", "embedding": "gomme_ara"}

CONCEPT = {"name": str, "class": str, "in_documents": str, "in_queries": str}
DOCUMENT = {"code": str, "class": str, "concept": str, "mentions": [str], "title": str, "paragraphs": [str]}
COST = {"chunks": int, "comparisons": int, "embedding_calls": int, "stored_numbers": int}

CALLS: dict[str, tuple[str, object]] = {
    "hello": ("the program's start", {"protocol": int}),
    "constant": ("{name}", int),
    "draws": ("uretec({seeds})", [[float]]),
    "choose": ("ayrik({draw}, {weights})", int),
    "concepts": ("KAVRAM", [CONCEPT]),
    "corpus": ("BELGE", [DOCUMENT]),
    "text": ("metin({{'baslik': {title}, 'par': {paragraphs}}})", str),
    "queries": ("SORGU", [{"text": str, "concept": str, "class": str}]),
    "tokens": ("belirtecle({text})", [str]),
    "weights": ("_kavramla({text}{options})", [float]),
    "embed": ("gom({text}{options})", [float]),
    "vectors": ("VEKTOR", [[float]]),
    "similarity": ("aci({a}, {b})", float),
    "top": ("ilk_k({scores})", [int]),
    "search": ("{method}({{'metin': {text}}})", {"documents": [int]}),
    "measure": ("olc(getir), where getir gives each query in turn {rankings}", [float]),
    "cost": ("{method}(q) for each of the queries", COST),
    "printout": ("the printout", str),
}


class Call(NamedTuple):
    name: str
    args: Mapping[str, Any]
    settings: Mapping[str, int]
    """The constants that differ from the lesson's."""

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
        settings = ", ".join(f"{CONSTANTS[name]} = {value}" for name, value in self.settings.items())
        return CALLS[self.name][0].format_map(spelt) + (f" with {settings}" if settings else "")


def _spell(value: object) -> str:
    if not isinstance(value, list) or len(value) <= 12:
        return repr(value)
    same = next((count for count, item in enumerate(reversed(value)) if item != value[-1]), len(value))
    if len(value) - same <= 12:
        return f"{value[:-same]} + [{value[-1]!r}] * {same}".removeprefix("[] + ")
    shown = 1 if isinstance(value[0], list) else 4
    return f"{value[:shown]}".removesuffix("]") + f", ... {len(value) - shown} more]"


def fits(value: object, shape: object) -> bool:
    """Whether a value has a shape from CALLS. A whole number will do for a float; NaN will not."""
    if shape == [float] and isinstance(value, list):
        return {*map(type, value)} <= {float, int, bool} and all(abs(number) < 1e150 for number in value)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(fits(value.get(key), part) for key, part in shape.items())
    return fits([value], [float]) if shape is float else type(value) is shape


def describe(shape: object) -> str:
    if isinstance(shape, list):
        return f"[{describe(shape[0])}, ...]"
    if isinstance(shape, dict):
        return "{" + ", ".join(f"{key}: {describe(part)}" for key, part in shape.items()) + "}"
    return "finite number" if shape is float else "whole number" if shape is int else "text"
