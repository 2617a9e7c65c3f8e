"""The run record as one self-contained page. Its words and figures come from the features and the run."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from gomme.spec.record import Record
from gomme.spec.vocabulary import phrases

from .. import wording
from ..text import count, printable
from .glossary import GLOSSARY


def render(record: Record) -> bytes:
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"record": record, "wording": wording, "count": count, "glossary": GLOSSARY}
    environment.filters["percent"] = lambda share: f"{100 * share:.4g}%"
    environment.filters["figure"] = "{:.4f}".format
    page = environment.get_template("page.html").render(phrases=phrases())
    return printable(re.sub(r"(?m)^ +(?=<)", "", page)).encode()
