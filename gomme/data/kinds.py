"""What the table reader knows of each kind of table: the names of its columns, and its usual forms."""

from collections.abc import Collection
from typing import NamedTuple

from gomme.messages import Message

_SPELLINGS = str.maketrans("İı- ", "ii__")


class TableKind(NamedTuple):
    """A field is what a column means, such as `query`, whichever of its names the file calls it by."""

    names: dict[str, list[str]]
    """The names that each field may have. Where a table has several of them, the first counts."""
    ids: list[str]
    """The fields that hold ids. A line that names them all is a header."""
    numbers: list[str]
    """The fields that can hold a row's number, the preferred one first. A corpus has none."""
    forms: list[list[str]]
    """The fields, in order, of each form that needs no header."""
    first_row: str
    """A pattern that finds the first row of a table without a header. The lines above it are a title."""
    row: Message
    """What a row is called."""
    remedy: Message
    """How to write such a table."""
    gib: int
    """The limit on the size of the file."""

    @property
    def is_trec(self) -> bool:
        """Judgements and runs follow trec_eval: # begins a comment, and spaces may part the columns."""
        return bool(self.numbers)

    def fields(self, written: Collection[str]) -> dict[str, list[str]]:
        """Sorts the names that a file has by their fields. Of a field's names, the first counts."""
        spelt = [(plain(name), name) for name in written]
        found = {
            field: [name for known in names for spelling, name in spelt if spelling == known]
            for field, names in self.names.items()
        }
        return {field: names for field, names in found.items() if names}


def plain(name: str) -> str:
    """Gives a column's name in lower case, with an underscore for each space or hyphen."""
    return name.strip().translate(_SPELLINGS).lower()


def _id_names(*words: str) -> list[str]:
    return [word + ending for ending in ("_id", "id", "_no", "no", "") for word in words]


_PAIR = {
    "query": _id_names("query", "q", "topic", "question"),
    "document": _id_names("document", "doc", "d", "corpus", "passage", "p"),
}
TEXTS = TableKind(
    names={
        "id": ["id", "_id", "docid", "doc_id", "pid", "qid", "query_id"],
        "text": ["text", "contents", "query"],
        "title": ["title"],
        "concept": ["concept"],
        "class": ["class"],
    },
    ids=["id"],
    numbers=[],
    forms=[["id", "text"]],
    first_row=r"^\S+\t|\t *\S",
    row=Message("document or query"),
    remedy=Message("Give each a row. If no header names an id column, begin with one such as: id,text"),
    gib=2,
)
JUDGEMENTS = TableKind(
    names=_PAIR
    | {
        "round": ["round"],
        "grade": [
            "grade",
            "relevance",
            "relevancy",
            "relevant",
            "rel",
            "label",
            "judgement",
            "judgment",
            "score",
        ],
    },
    ids=["query", "document"],
    numbers=["grade"],
    forms=[["query", "round", "document", "grade"], ["query", "document", "grade"]],
    first_row=r"\d",
    row=Message("judgement"),
    remedy=Message(
        "Write: query 0 document grade, with a number for the grade; or begin with a header such as:"
        " query,document,grade. Put # before a line that is a title."
    ),
    gib=1,
)
RUN = TableKind(
    names=_PAIR | {"score": ["score", "sim", "similarity"], "rank": ["rank"], "tag": ["tag"]},
    ids=["query", "document"],
    numbers=["score", "rank"],
    forms=[["query", "round", "document", "rank", "score", "tag"], ["query", "document", "rank"]],
    first_row=r"\d",
    row=Message("result"),
    remedy=Message(
        "Write: query Q0 document rank score tag, with no space inside an id, and numbers like 0.5, with no"
        " decimal comma; or begin with a header such as: query,document,score."
        " Put # before a line that is a title."
    ),
    gib=4,
)
