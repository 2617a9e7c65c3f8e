"""The run record as one self-contained page. Its words and figures come from the features and the run."""

import re
import textwrap

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from gomme.spec.record import Record
from gomme.spec.vocabulary import phrases

from .. import wording
from ..text import count, printable
from .excerpts import code_of
from .glossary import GLOSSARY
from .marking import marked


def render(record: Record) -> bytes:
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "record": record,
        "wording": wording,
        "count": count,
        "code_of": code_of,
        "glossary": GLOSSARY,
        "marked": marked,
    }
    environment.filters["percent"] = lambda share: f"{100 * share:.4g}%"
    environment.filters["figure"] = "{:.4f}".format
    environment.filters |= {"dedent": textwrap.dedent, "with_code": _with_code}
    page = environment.get_template("page.html").render(phrases=phrases())
    return printable(re.sub(r"(?m)^ +(?=<)", "", page)).encode()


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", escape(text)))
