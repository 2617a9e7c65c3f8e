"""A script or notebook with the lesson's names and data, and a contract in place of each function's body."""

import ast
import json
import re
import textwrap

from jinja2 import Environment, PackageLoader, StrictUndefined

from gomme.locales import credit, locale_flag, spoken
from gomme.reference import corpus, lesson
from gomme.reference.concepts import CONCEPTS
from gomme.reference.printout import printout
from gomme.writing import as_json

from .parts import STARTERS

CELL = re.compile(r"^# %%( \[markdown])?\n", re.MULTILINE)


def contracts(part: str) -> dict[str, str]:
    """The starter's functions that make a part, each with its docstring."""
    functions = (
        node for node in ast.parse(starter(as_notebook=False)).body if isinstance(node, ast.FunctionDef)
    )
    return {it.name: ast.get_docstring(it) or "" for it in functions if STARTERS[it.name] == part}


def starter(as_notebook: bool) -> bytes:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.globals["gettext"] = spoken().catalogue.gettext
    text = environment.get_template("starter.txt").render(
        seed=lesson.SEED,
        dim=lesson.DIM,
        k=lesson.K,
        documents=lesson.DOCUMENTS,
        queries=lesson.QUERIES,
        classes=json.dumps(corpus.CLASSES),
        shares=json.dumps(corpus.SHARES),
        prefixes=json.dumps(dict(zip(corpus.CLASSES, corpus.PREFIXES, strict=True))),
        fillers=json.dumps(corpus.FILLERS),
        concepts=[f'"{name}": ({json.dumps(row)[1:-1]})' for name, *row in CONCEPTS],
        printed=textwrap.indent(printout(lesson.Lesson()).rstrip(), "    "),
        credit=credit(),
        check=" ".join(["gomme check", *locale_flag()]),
    )
    if not as_notebook:
        return CELL.sub("", text + "\n").encode()
    _, *parts = CELL.split(text)
    cells = []
    for number, (is_text, source) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        cell: dict[str, object] = {"id": f"cell-{number}", "metadata": {}, "source": source.strip()}
        if is_text:
            cells.append(cell | {"cell_type": "markdown", "source": re.sub("(?m)^# ?", "", source).strip()})
        else:
            cells.append(cell | {"cell_type": "code", "execution_count": None, "outputs": []})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return as_json({"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5})
