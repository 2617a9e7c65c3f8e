"""The run record as one self-contained page. Its words and figures come from the features and the run."""

import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from gomme import locales
from gomme.classroom.marks import Marks
from gomme.classroom.review import RENAME
from gomme.lesson import excerpts
from gomme.lesson.glossary import GLOSSARY
from gomme.lesson.porting import porting_notes
from gomme.lesson.starter import contracts
from gomme.lesson.table import COLUMNS, HEADINGS
from gomme.messages import Message, joined
from gomme.runner.commands import join_command
from gomme.spec.gherkin import paragraphs, sentence
from gomme.spec.record import Record
from gomme.spec.vocabulary import phrases

from .. import findings, wording
from ..conclusions import conclusion
from ..text import printable
from ..thin_file import draft
from .marking import marked, numbered

NEEDLESS = re.compile(
    r"(?m)^ +(?=<)|(?<=>\n)\s+"
    r"|(?<=>)\s+(?=</(?:li|ol|ul|td|tr|table|details|summary|div|svg)>|<(?:li|tr|ol)>)"
    r"|</(?:td|th|tr|li|option)>"
)
"""White space between blocks, and the end tags that HTML lets one leave out."""


def _with_code(template: str) -> Markup:
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(template))))


def _html(value: Any) -> Any:
    """Every message that reaches the page passes through it. Its parts are escaped as they are put in."""
    if isinstance(value, Message) and callable(value.template) and "texts" in value.parts:  # it is `joined`
        return escape(_html(value.parts["separator"])).join(map(_html, value.parts["texts"]))
    return locales.translate(value, _with_code)


@cache
def _environment() -> Environment:
    """One serves every page, so that the templates are compiled once for a whole class."""
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_html,
    )
    environment.globals |= {
        "Message": Message,
        "counted": Message.counted,
        "joined": joined,
        "wording": wording,
        "paragraphs": paragraphs,
        "sentence": sentence,
        "excerpts": excerpts,
        "contracts": contracts,
        "porting_notes": porting_notes(),
        "glossary": GLOSSARY,
        "measures": COLUMNS,
        "headings": HEADINGS,
        "marked": marked,
        "numbered": numbered,
        "findings": findings,
    }
    environment.filters |= {
        "compact": lambda code: Markup(re.sub(r"(?m)^\s*(//.*\n)?", "", code)),
        "percent": lambda share: f"{100 * share:.4g}%",
        "figure": locales.decimal,
        "translate": locales.translate,
        "capitalised": locales.capitalised,
    }
    return environment


def render(record: Record) -> bytes:
    rerun = record.rerun and " ".join([record.rerun, *locales.locale_flag()])
    return _page("page.html", record=record, rerun=rerun, conclusion=conclusion(record), phrases=phrases())


def feedback(student: str, marks: Marks) -> bytes:
    record = marks.record
    rerun = join_command(["gomme", "check", marks.file_name, *locales.locale_flag()])
    needs_a_draft = marks.review and marks.review.remedy == RENAME and record.thin_file
    lines = list(draft(record.thin_file, record.missing)) if record.thin_file and needs_a_draft else []
    return _page("feedback.html", student=student, marks=marks, rerun=rerun, draft=lines)


def _page(template: str, **names: object) -> bytes:
    page = _environment().get_template(template).render(language=locales.spoken().name, **names)
    return printable(NEEDLESS.sub("", page)).encode()
