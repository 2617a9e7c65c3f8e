"""Writes a call as a reader of the lesson would type it, such as `gom('su', boyut=2) with TOHUM = 7`."""

from gomme.lesson.calls import CONSTANTS, SEARCHES, Call
from gomme.messages import Message, together

AS_CODE = {
    "constant": "{name}",
    "choose": "ayrik({draw}, {weights})",
    "concepts": "KAVRAM",
    "corpus": "BELGE",
    "text": "metin({{'baslik': {title}, 'par': {paragraphs}}})",
    "queries": "SORGU",
    "tokens": "belirtecle({text})",
    "weights": "_kavramla({text}{options})",
    "embed": "gom({text}{options})",
    "vectors": "VEKTOR",
    "similarity": "aci({a}, {b})",
    "top": "ilk_k({scores})",
    "search": "{method}({{'metin': {text}}})",
    "draws": "{generators}",
}
IN_WORDS = {
    "measure": Message("olc(getir), where getir gives each query in turn {rankings}"),
    "cost": Message("{method}(q) for each of the queries"),
    "printout": Message("the printout"),
}
OPTIONS = {"dim": "boyut", "knows_queries": "alan"}
LONGEST_LIST = 12


def as_typed(call: Call) -> str:
    parts = {name: _value(value) for name, value in call.args.items()}
    parts["name"] = CONSTANTS.get(call.args.get("name", ""), "")
    parts["method"] = SEARCHES.get(call.args.get("method", ""), "")
    parts["generators"] = together(f"uretec({seed})" for seed in call.args.get("seeds", ()))
    parts["options"] = "".join(
        f", {OPTIONS[name]}={call.args[name]}" for name in OPTIONS if name in call.args
    )

    if call.name in AS_CODE:
        typed = Message(AS_CODE[call.name], **parts)
    else:
        typed = IN_WORDS.get(call.name, Message("the program's start")).filled(**parts)
    settings = [f"{CONSTANTS[name]} = {value}" for name, value in call.settings.items()]
    if not settings:
        return typed
    return Message("{call} with {settings}", call=typed, settings=", ".join(settings))


def _value(value: object) -> str:
    """A long list is cut short, or written as a product if it ends in one value over and over."""
    if not isinstance(value, list) or len(value) <= LONGEST_LIST:
        return repr(value)
    last = value[-1]
    repeats = next((count for count, item in enumerate(reversed(value)) if item != last), len(value))
    if len(value) - repeats <= LONGEST_LIST:
        return f"{value[:-repeats]} + [{last!r}] * {repeats}".removeprefix("[] + ")
    shown = 1 if isinstance(value[0], list) else 4
    return Message("[{items}, ... {n} more]", items=repr(value[:shown])[1:-1], n=len(value) - shown)
