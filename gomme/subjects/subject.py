"""The one seam between the scenarios and the code that they judge.

`Calls` is the only list of the protocol's calls. A method's name and arguments are the request, its return
type is the shape of the result, and `spelt` says how a reader of the lesson would type it.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, NotRequired, Protocol, Self, TypedDict, TypeVar

from gomme.messages import Message
from gomme.reference import corpus

if TYPE_CHECKING:
    from .calls import Call

F = TypeVar("F", bound=Callable[..., object])
Settings = Mapping[str, int]
"""Those of seed, dim and k that are to differ from the subject's own."""

Concept = TypedDict("Concept", {"name": str, "class": str, "in_documents": str, "in_queries": str})
Query = TypedDict("Query", {"text": str, "concept": str, "class": str})
Document = TypedDict(
    "Document",
    {"code": str, "class": str, "concept": str, "mentions": list[str], "title": str, "paragraphs": list[str]},
)


class Found(TypedDict):
    documents: list[int]
    scores: NotRequired[list[float]]


class Cost(TypedDict):
    chunks: int
    comparisons: int
    embedding_calls: int
    stored_numbers: int
    unseen: NotRequired[list[str]]
    """The counts that gomme could not watch being made, and takes on trust."""


SPELLINGS: dict[str, str] = {}


def spelt(spelling: str) -> Callable[[F], F]:
    def note(method: F) -> F:
        SPELLINGS[method.__name__] = spelling
        return method

    return note


class Calls(Protocol):
    """Each may raise NoAnswer, NotOffered or Fault. docs/protocol.md says what they mean."""

    @spelt("{name}")
    def constant(self, name: str) -> int: ...
    @spelt("{generators}")
    def draws(self, seeds: list[int], count: int) -> list[list[float]]: ...
    @spelt("ayrik({draw}, {weights})")
    def choose(self, draw: float, weights: list[float]) -> int: ...
    @spelt("KAVRAM")
    def concepts(self) -> list[Concept]: ...
    @spelt("BELGE")
    def corpus(self) -> list[Document]: ...
    @spelt("metin({{'baslik': {title}, 'par': {paragraphs}}})")
    def text(self, title: str, paragraphs: list[str]) -> str: ...
    @spelt("SORGU")
    def queries(self) -> list[Query]: ...
    @spelt("belirtecle({text})")
    def tokens(self, text: str) -> list[str]: ...
    @spelt("_kavramla({text}{options})")
    def weights(self, text: str, knows_queries: bool | None = None) -> list[float]: ...
    @spelt("gom({text}{options})")
    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> list[float]: ...
    @spelt("VEKTOR")
    def vectors(self) -> list[list[float]]: ...
    @spelt("aci({a}, {b})")
    def similarity(self, a: list[float], b: list[float]) -> float: ...
    @spelt("ilk_k({scores})")
    def top(self, scores: list[float]) -> list[int]: ...
    @spelt("{method}({{'metin': {text}}})")
    def search(self, method: str, text: str) -> Found: ...
    @spelt(Message("olc(getir), where getir gives each query in turn {rankings}"))
    def measure(self, rankings: list[list[int]]) -> list[float]: ...
    @spelt(Message("{method}(q) for each of the queries"))
    def cost(self, method: str) -> Cost: ...
    @spelt(Message("the printout"))
    def printout(self) -> str: ...


class Example(NamedTuple):
    """A scenario's own small corpus, in place of the lesson's."""

    documents: list[corpus.Document]
    queries: list[corpus.Query]


class Subject(Protocol):
    name: str
    has_code: bool = True
    """Whether there is more to see than a printout."""

    def at(self, settings: Settings) -> Calls: ...

    def elsewhere(self) -> "Subject":
        """The same code in a new process, with another hash seed and time zone."""

    def on(self, example: Example, settings: Settings) -> Calls | None:
        """The same code on another corpus. A reproduction has only the lesson's."""
        return None

    def spell(self, call: "Call") -> str:
        """A call as the subject's author would type it."""
        return str(call)

    def warm_up(self) -> None:
        """Start any process now, so that it is ready when a scenario needs it."""
        return None

    def close(self) -> None:
        """End every process that this subject started."""
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
