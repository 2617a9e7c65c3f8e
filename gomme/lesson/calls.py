"""All that can be asked of the code under test.

`Calls` is the only list of the protocol's calls. A method's name and arguments are the request, and its
return type is the shape of the result. A `Call` is one such request as data: what goes over the wire, into
a report, or into a file of cases.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, NotRequired, Protocol, TypedDict, cast, get_type_hints

VERSION = 1
CONSTANTS = {"seed": "TOHUM", "dim": "BOYUT", "k": "K"}
LIMITS = {"dim": 2**16, "k": 10**6}
"""The largest at which gomme works the lesson out."""
SEARCHES = {"keyword": "anahtar_ara", "embedding": "gomme_ara"}

Settings = Mapping[str, int]
"""Those of seed, dim and k that are to differ from the subject's own."""

Concept = TypedDict("Concept", {"name": str, "class": str, "in_documents": str, "in_queries": str})
Query = TypedDict("Query", {"text": str, "concept": str, "class": str})
Document = TypedDict(
    "Document",
    {"code": str, "class": str, "concept": str, "mentions": list[str], "title": str, "paragraphs": list[str]},
)


class Results(TypedDict):
    documents: list[int]
    scores: NotRequired[list[float]]


class Cost(TypedDict):
    chunks: int
    comparisons: int
    embedding_calls: int
    stored_numbers: int
    unseen: NotRequired[list[str]]
    """The counts that gomme could not watch being made, and takes on trust."""


class Calls(Protocol):
    """Each may raise NoAnswer, NotOffered or Fault. docs/protocol.md says what they mean."""

    def constant(self, name: str) -> int: ...
    def draws(self, seeds: list[int], count: int) -> list[list[float]]: ...
    def choose(self, draw: float, weights: list[float]) -> int: ...
    def concepts(self) -> list[Concept]: ...
    def corpus(self) -> list[Document]: ...
    def text(self, title: str, paragraphs: list[str]) -> str: ...
    def queries(self) -> list[Query]: ...
    def tokens(self, text: str) -> list[str]: ...
    def weights(self, text: str, knows_queries: bool | None = None) -> list[float]: ...
    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> list[float]: ...
    def vectors(self) -> list[list[float]]: ...
    def similarity(self, a: list[float], b: list[float]) -> float: ...
    def top(self, scores: list[float]) -> list[int]: ...
    def search(self, method: str, text: str) -> Results: ...
    def measure(self, rankings: list[list[int]]) -> list[float]: ...
    def cost(self, method: str) -> Cost: ...
    def printout(self) -> str: ...


class Call(NamedTuple):
    name: str
    args: Mapping[str, Any]
    settings: Settings

    def as_json(self, **more: object) -> str:
        return json.dumps({**more, "call": self.name, "args": self.args, "settings": self.settings})


hints = cache(get_type_hints)


def relay(send: Callable[[Call], object], settings: Settings) -> Calls:
    """Returns an object with the methods of `Calls`. Each makes a `Call`, and lets `send` answer it."""
    return cast(Calls, _Relay(send, settings))


class _Relay:
    def __init__(self, send: Callable[[Call], object], settings: Settings) -> None:
        self._send = send
        self._settings = settings

    def __getattr__(self, name: str) -> Callable[..., object]:
        def method(*args: object, **options: object) -> object:
            parameters = hints(getattr(Calls, name))
            given = dict(zip(parameters, args, strict=False)) | options
            present = {key: value for key, value in given.items() if value is not None}
            return self._send(Call(name, present, self._settings))

        return method
