"""Brings the catalogues up to date with gomme's English: `python tests/translations.py [NEW_LOCALE]`.

A text whose English has changed keeps its old translation, marked fuzzy, and is not used until the mark goes.
"""

import errno
import inspect
import os
import re
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import click
from babel.messages import Catalog, extract, pofile

from gomme import locales
from gomme.check.causes import causes
from gomme.cli import gomme
from gomme.lesson import excerpts, running
from gomme.lesson.catalogue import VERDICTS
from gomme.lesson.claims.criteria import RELATIONS
from gomme.lesson.parts import STAGES
from gomme.lesson.porting import porting_notes
from gomme.lesson.printed import readings
from gomme.lesson.published import published
from gomme.lesson.subjects.reference import Reference
from gomme.lesson.table import COLUMNS
from gomme.messages import Message, with_values
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout
from gomme.report.wording import explained
from gomme.spec.gherkin import paragraphs, sentence
from gomme.spec.vocabulary import phrases

ROOT = Path(__file__).parents[1]
HEADER = dict.fromkeys(["version", "msgid_bugs_address", "last_translator", "language_team"], " ") | {
    "project": "gomme"
}
SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**/starter.txt", "jinja2")]
KEYWORDS = {"Message": None, "counted": (1, 2), "gettext": None}
ENGLISH_ONLY = (
    *("gomme/cli/measure.py", "gomme/report/measurement.py", "steps/setups.py"),
    *(f"gomme/data/{file.name}" for file in (ROOT / "gomme/data").glob("*.py") if file.name != "files.py"),
)
"""`measure` and the pytest plugin speak English alone, so their messages are not extracted."""
FIXED = [
    *("confirmed", "traced", "unbacked", "no result"),
    *("passed", "failed", "not checked", "differs", "incomplete", "could not run", *VERDICTS, *STAGES),
    *(
        "keyword",
        "embedding",
        "counting",
        "out-of-domain",
        "chance",
        "ceiling",
        *(measure.name for measure in COLUMNS),
    ),
    *(f"{relation} {{limit}}" for relation in RELATIONS),
]
"""The record's fixed values, which reports look up."""
SYSTEM = [
    *(os.strerror(getattr(errno, f"E{name}")) for name in ("NOENT", "ACCES", "ISDIR", "NOTDIR", "EXIST")),
    *(os.strerror(getattr(errno, f"E{name}")) for name in ("NOSPC", "ROFS", "NAMETOOLONG", "NOEXEC")),
    *("No closing quotation", "No escaped character"),
]
CLICK = ["Options", "Commands"]


def helps():
    """Each text of `--help`. `measure` speaks English alone."""
    for command in (gomme, *gomme.commands.values()):
        context = click.Context(command, **gomme.context_settings)
        options = [] if command.name == "measure" else command.get_params(context)
        for holder in (command, *options):
            texts = [getattr(holder, field, None) for field in ("help", "epilog")]
            yield from map(inspect.cleandoc, filter(None, texts))


def templates(thing):
    """Those of every message in it that have words of their own."""
    if isinstance(thing, Message):
        if isinstance(thing.template, str) and re.search(
            r"[a-z]", re.sub(r"{.*?}|`.*?`", "", thing.template), re.I
        ):
            yield str.__str__(thing.template)
        yield from templates([*thing.parts.values()])
    elif isinstance(thing, list | tuple):
        yield from (template for each in thing for template in templates(each))
    elif is_dataclass(thing):
        yield from templates([getattr(thing, field.name) for field in fields(thing)])


def of_features():
    for command in ("verify", "check"):
        with Reference() as reference:
            record = running.run(command, reference, lambda _: True, "")
        assert record.result == "holds"
        for topic in [*record.rules, *record.claims]:
            for each in [topic, *record.of(topic.id)]:
                yield from ((topic.id, text) for text in templates([each, paragraphs(each.text)]))
    for rule, notes in porting_notes().items():
        yield from ((rule, text) for text in templates([notes.title, paragraphs(notes.text)]))
    yield from ((f"features/causes.toml, {key}", cause["says"]) for key, cause in causes().items())


def english():
    """Each text, with where it is shown."""
    yield from of_features()
    printed = [name for _, figures in readings(printout(Lesson())) for name in figures]
    named = [name for sentence in published().values() for name in sentence.figures if name]
    for name in [*printed, *named]:
        yield from (("a figure's name", text) for text in templates(with_values(name)))
    for phrase in phrases():
        shown = [Message(phrase.group), sentence(phrase.keyword.lower(), phrase.example), explained(phrase)]
        yield from (("the list of steps", text) for text in templates(shown))
    for rule in excerpts.EXCERPTS:
        code = excerpts.own_code(rule) + "\n" + excerpts.printing_code()
        yield from (("a docstring of the reference's", text) for text in excerpts.DOCSTRING.findall(code))
    yield from (("a fixed value", text) for text in FIXED)
    for folder in ("gomme", "steps"):
        options = {pattern: {"trim_blocks": "true", "silent": "false"} for pattern, _ in SOURCES}
        for file, _, text, *_ in extract.extract_from_dir(ROOT / folder, SOURCES, options, KEYWORDS):
            if not f"{folder}/{file}".startswith(ENGLISH_ONLY):
                yield f"{folder}/{file}", text
    yield from (("--help", text) for text in helps())
    yield from (("click", text) for text in CLICK)
    yield from (("the system", text) for text in SYSTEM)


def always_list(names):
    return [names] if isinstance(names, str) else names


def template():
    catalogue = Catalog(project="gomme", fuzzy=False)
    for where, text in english():
        if (key := text[0] if isinstance(text, tuple) else text).strip() and key not in catalogue:
            catalogue.add(text, auto_comments=[where])
    return catalogue


def read(name):
    with (locales.FOLDER / f"{name}.po").open("rb") as file:
        return pofile.read_po(file)


def update(name, english):
    catalogue = read(name) if name in locales.available() else Catalog(name, fuzzy=False, **HEADER)
    catalogue.update(english, update_creation_date=False)
    catalogue.header_comment = f"# gomme in {catalogue.locale.english_name}. See docs/languages.md."
    with (locales.FOLDER / f"{name}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_previous=True)


if __name__ == "__main__":
    texts = template()
    for locale in dict.fromkeys([*locales.available()[1:], *sys.argv[1:]]):
        update(locale, texts)
