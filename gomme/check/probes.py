"""Seeded calls for the broad comparison: awkward inputs, and other seeds, dimensions and k."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from gomme.lesson.calls import SEARCHES, Call
from gomme.lesson.subjects.subject import Subject
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import FILLERS
from gomme.reference.lesson import DOCUMENTS

SETTINGS: list[dict[str, int]] = [{}, {"seed": 0, "k": 250}, {"seed": 2**40 + 1, "dim": 70, "k": 12}]
"""No figure at these lies on a rounding boundary, and no two scores all but tie; a test sees to that."""

SURFACES = [surface for concept in CONCEPTS for surface in (concept.in_documents, concept.in_queries)]
ODD = "icin ve yordami a 12345678901 x-y_z 'mi' 3,5 TR004 İzmir IŞIK eşiği Straße ÇAĞRI 🚰su🚰suyu c\u0327ay"
WORDS = " ".join([ODD, *SURFACES]).split()
LONG = "ve icin " * 700 + "form vana kontrolu"
TRICKY = [
    *("HANGİ DİLİMDEYİM", "hangı dılımdeyım", "\ufb01ltre degisimi", "kademe eşiği", "su-kacagi", LONG),
    *(f"vana{mark}" for mark in ".?!,;:'"),
    *("(vana) tr004", "VANA İSLEM", "VANA KONTROLU"),
]
"""Texts that a well-meant tidying would change."""
CLOSE_CALL = "metrekup fiyati cihaz yenileme onceden duyurulan durma musluk kapatma duzeni"
"""Two of its best documents score 0.463596 and 0.463554, and the later one wins. That is four times the
tolerance, but a tie once scores are rounded or cut to four decimals, or to fewer."""
GLUE = [" "] * 8 + ["", "  ", ",", ", ", ",,", ". ", "? ", "; ", "-", "\t", "\n", "\r\n", "\u00a0"]


def _text(random: Random) -> str:
    text = random.choice(["", "", "", " ", ","])
    for _ in range(random.choice([1, 2, 3, 4, 6, 9, 40])):
        piece = random.choice(random.choice([SURFACES, SURFACES, FILLERS, WORDS]))
        piece = random.choice(
            [piece] * 6 + [piece.upper(), piece.title(), piece.replace(" ", random.choice(GLUE))]
        )
        text += piece + random.choice(GLUE)
    return text.rstrip(" ") if random.random() < 0.8 else text


def ask(name: str, settings: dict[str, int] | None = None, /, **args: object) -> Call:
    return Call(name, args, settings or {})


def _everywhere(name: str, **args: object) -> Iterator[Call]:
    return (ask(name, settings, **args) for settings in SETTINGS)


def draws(random: Random, _: Subject) -> Iterator[Call]:
    for seed in [
        0,
        1,
        -1,
        2**31,
        2**32 - 1,
        2**32,
        2**48 + 5,
        *(random.getrandbits(n) for n in range(8, 53, 4)),
    ]:
        yield ask("draws", seeds=[seed], count=12)
    yield ask("draws", seeds=[3, 3, 4], count=700)


def choices(random: Random, _: Subject) -> Iterator[Call]:
    for draw in (1 / 3 - 1e-12, 1 / 3 + 1e-12):
        yield ask("choose", draw=draw, weights=[1 / 3] * 3)
    for _n in range(50):
        weights = [random.choice([0, 0.125, 0.25, 0.5, 2]) for _ in range(random.randint(1, 7))]
        yield ask("choose", draw=random.randrange(16) / 16, weights=weights)


def corpora(random: Random, _: Subject) -> Iterator[Call]:
    yield from _everywhere("corpus")
    for count in (1, 2, 3, 7, 0):
        yield ask("text", title=_text(random), paragraphs=[_text(random)[:20] for _ in range(count)])
    yield ask("text", title=" Baslik ", paragraphs=["ayni", "ayni", "", "Son, "])


def tokens(random: Random, _: Subject) -> Iterator[Call]:
    for text in [" ", ",", "a" * 41, *TRICKY, *(_text(random) for _ in range(100))]:
        yield ask("tokens", text=text)
    yield from _everywhere("tokens", text="kaydediliyor")


def embeddings(random: Random, _: Subject) -> Iterator[Call]:
    for text in [*SURFACES, "", *TRICKY]:
        yield ask("embed", text=text)
    for text in FILLERS:
        yield ask("embed", text=f"birim ucret {text}", knows_queries=False)
    for _n in range(60):
        text, dim = _text(random), random.choice([3, 5, 20, 33, 64, 65, 130])
        yield ask("embed", text=text)
        yield ask("embed", text=text, knows_queries=False, **random.choice([{}, {"dim": dim}]))
    yield from _everywhere("embed", text=SURFACES[0])
    yield from _everywhere("embed", text=SURFACES[1], dim=130)
    yield from _everywhere("vectors")


def weights(random: Random, _: Subject) -> Iterator[Call]:
    for _n in range(30):
        yield ask("weights", text=_text(random), **random.choice([{}, {"knows_queries": False}]))


def tops(random: Random, _: Subject) -> Iterator[Call]:
    for size in (1, 2, 33, 70):
        a, b = ([random.randint(-8, 8) / 4 for _ in range(size)] for _ in "ab")
        yield ask("similarity", a=a, b=b)
        yield ask("similarity", a=a, b=a)
    for levels in ([0], [-1, 0, 1], [-0.5, -0.25], [2, 10, 9], [0.5, 0.50002, 0.50004], range(-150, 150)):
        yield from _everywhere("top", scores=random.choices(levels, k=DOCUMENTS))
        yield ask("top", scores=[levels[0]] * (DOCUMENTS - 1) + [levels[0] + 1])


def searches(random: Random, reference: Subject) -> Iterator[Call]:
    for method in SEARCHES:
        for settings in SETTINGS:
            for query in reference.at(settings).queries()[: 8 if settings else None]:
                yield ask("search", settings, method=method, text=query["text"])
        for text in ["", *TRICKY, *(_text(random) for _ in range(16))]:
            yield ask("search", method=method, text=text)
    yield ask("search", method="embedding", text=CLOSE_CALL)


def measures(random: Random, reference: Subject) -> Iterator[Call]:
    for settings in [*SETTINGS, {"seed": 7}]:  # there, some queries have very few relevant documents
        corpus, queries = reference.at(settings).corpus(), reference.at(settings).queries()
        for lengths in ([5], [1, 2, 3], [4, 12, 30]):
            by_text: dict[str, list[int]] = {}  # a search answers one text one way
            for query in queries:
                near = [n for n, document in enumerate(corpus) if document["class"] == query["class"]]
                right = [n for n in near if corpus[n]["concept"] == query["concept"]]
                pool = random.choice([right, right, near, range(DOCUMENTS)])
                by_text.setdefault(query["text"], random.choices(pool, k=random.choice(lengths)))
            yield ask("measure", settings, rankings=[by_text[query["text"]] for query in queries])


PROBES: dict[str, Callable[[Random, Any], Iterator[Call]]] = {
    "draws": draws,
    "weighted choices": choices,
    "corpora": corpora,
    "queries": lambda *_: _everywhere("queries"),
    "tokens": tokens,
    "embeddings": embeddings,
    "concept vectors": weights,
    "scores and cuts": tops,
    "searches": searches,
    "measures": measures,
    "costs": lambda *_: iter([ask("cost", SETTINGS[-1], method="keyword")]),
}
