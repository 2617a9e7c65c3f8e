"""Drafts a thin file, which gives the lesson's names to a program that has other ones."""

import os
import re
from collections.abc import Iterator

from gomme.locales import translate
from gomme.messages import Message
from gomme.spec.record import ThinFile

from .text import printable, wrap

ENGLISH = {
    "TOHUM": "seed",
    "uretec": "generator|rng|random|lcg",
    "ayrik": "choose|choice|discrete|weighted",
    "KAVRAM": "concepts",
    "BELGE": "documents|docs|corpus",
    "metin": "text|text_of|whole_text",
    "SORGU": "queries",
    "belirtecle": "tokeni[sz]e",
    "BOYUT": "dim|dimension",
    "gom": "embed",
    "VEKTOR": "vectors|embeddings",
    "K": "k",
    "aci": "similarity|dot|cosine",
    "ilk_k": "top|top_k",
    "anahtar_ara": "keyword|keyword_search",
    "gomme_ara": "embedding_search|vector_search",
    "olc": "measure|evaluate",
}
"""English names that may stand for the lesson's."""


def draft(thin: ThinFile, missing: list[str]) -> Iterator[str]:
    module, modules = thin["module"], thin["names"]
    file = os.path.normpath(os.path.join(thin["folder"], "thin.py"))
    yield from wrap(
        Message(
            "If your code has these under other names, correct this draft,"
            " save it as {file}, and check that:",
            file=file,
        )
    )
    if not all(part.isidentifier() for part in module.split(".")):
        yield from wrap(
            Message("Python cannot import a file of this name, so first save your code as mine.py.")
        )
        modules = {name: "mine" if it == module else it for name, it in modules.items()}
        module = "mine"

    lines = [f"from {module} import *"]
    for name in missing:
        alike = [own for own in modules if _may_stand_for(own, name)]
        own = min(alike, key=len, default=translate(Message("YOUR_{name}", name=name.upper())))
        lines.append(f"from {modules.get(own, module)} import {own} as {name}")
    if "main" in modules:
        lines += [f"from {modules['main']} import main", "main()"]
    yield from ["", *(printable(f"    {line}") for line in lines), ""]
    yield from wrap(
        Message("Documents and queries need the lesson's field names too, such as kod and metin.")
    )
    yield ""


def _may_stand_for(own: str, name: str) -> bool:
    is_alike = re.fullmatch(rf"(\w+_)?({ENGLISH[name]})", own, re.IGNORECASE)
    is_of_its_kind = own.isupper() == name.isupper()  # both are data, or both functions
    return bool(is_alike) and is_of_its_kind
