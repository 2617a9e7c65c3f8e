"""The two blocks that the lesson prints, in its own Turkish labels. Each figure is named in the layout."""

from .concepts import CONCEPTS
from .corpus import CLASSES
from .cost import Cost
from .lesson import Lesson
from .measures import mean, recall_ceiling, relevant
from .tokens import shared_tokens

LAYOUT = """\
dagarcik: {number of documents:d} belge , {number of paragraphs:d} paragraf , \
{number of concepts:d} kavram , {number of classes:d} sinif
sinif dagilimi: tarife {tarife documents:d} , ariza {ariza documents:d} , sayac {sayac documents:d} , \
kesinti {kesinti documents:d} , bakim {bakim documents:d}
belge dili ile sorgu dili arasinda ortak belirtec , {concepts compared:d} kavram : {number of shared tokens:d}

{sample code} ({sample class}) baslik : {sample title}
  paragraf {sample paragraph number:d}  : {sample paragraph}
sorgu       : {sample query}  -> kavram {sample query concept} , sinif {sample query class}
  {sample concept} belge dilinde '{document surface}' , sorgu dilinde '{query surface}'

gomme {dimension:d} boyut , ikinci cagri ayni vektor : {second call equal}
ilk alti koordinat : {coordinates}
{number of queries:d} sorgu , k={k:d} , sorgu basina ilgili belge {relevant per query:.3f} , \
anma tavani {recall ceiling:.4f}
bedel: {chunks:d} getirilen parca , {comparisons:d} karsilastirma , {embedding calls:d} gomme cagrisi , \
{stored numbers:d} saklanan sayi

kurulum          kesinlik    anma  kavram   sinif
anahtar sozcuk   {keyword precision:8.4f} {keyword recall:7.4f} \
{keyword concept hit:7.4f} {keyword class hit:7.4f}
gomme            {embedding precision:8.4f} {embedding recall:7.4f} \
{embedding concept hit:7.4f} {embedding class hit:7.4f}

anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : \
{keyword documents sharing the top score:.1f}
sorgu : {example query}  (kavram {example concept})
  anahtar sozcuk {keyword results}
  gomme          {embedding results}
"""


def printout(lesson: Lesson) -> str:
    return LAYOUT.format_map(world_figures(lesson) | search_figures(lesson))


def world_figures(lesson: Lesson) -> dict[str, object]:
    documents, first, (text, aim) = lesson.documents, lesson.documents[0], lesson.queries[0]
    classes = [document.concept.class_ for document in documents]
    shared = [shared_tokens(concept.in_documents, concept.in_queries) for concept in CONCEPTS]
    vector = lesson.embed(text)
    return {
        "number of documents": len(documents),
        "number of paragraphs": sum(len(document.paragraphs) for document in documents),
        "number of concepts": len(CONCEPTS),
        "number of classes": len(CLASSES),
        **{f"{name} documents": classes.count(name) for name in CLASSES},
        "concepts compared": len(shared),
        "number of shared tokens": sum(map(len, shared)),
        "sample code": first.code,
        "sample class": first.concept.class_,
        "sample title": first.title,
        "sample paragraph number": 1,
        "sample paragraph": first.paragraphs[1],
        "sample query": text,
        "sample query concept": aim.name,
        "sample query class": aim.class_,
        "sample concept": aim.name,
        "document surface": aim.in_documents,
        "query surface": aim.in_queries,
        "dimension": len(vector),
        "second call equal": vector == lesson.embed(text),
        "coordinates": " ".join(f"{number:+.3f}" for number in vector[:6]),
        "example query": text,
        "example concept": aim.name,
    }


def search_figures(lesson: Lesson) -> dict[str, object]:
    """The lesson bills k chunks for each query, even where the corpus has too few to fill the places."""
    documents, queries, k = lesson.documents, lesson.queries, lesson.k
    figures: dict[str, object] = {}
    costs, found = {"keyword": Cost(), "embedding": Cost()}, {}
    for method, cost in costs.items():
        search = lesson.search(method, cost)
        found[method] = [search(query.text) for query in queries]
        rankings = [each.documents for each in found[method]]
        row = lesson.measure(rankings)
        for column, name in enumerate(["precision", "recall", "concept hit", "class hit"]):
            figures[f"{method} {name}"] = row[column]
        shown = [documents[number] for number in rankings[0][:3]]
        figures[f"{method} results"] = " ".join(f"{each.code}/{each.concept.name}" for each in shown)
    tied = [scores.count(max(scores)) for _, scores in found["keyword"]]
    return figures | {
        "number of queries": len(queries),
        "k": k,
        "relevant per query": mean([relevant(query, documents) for query in queries]),
        "recall ceiling": sum(recall_ceiling(query, documents, k) for query in queries) / len(queries),
        "chunks": len(queries) * k,
        "comparisons": costs["embedding"]["comparisons"],
        "embedding calls": costs["embedding"]["embedding_calls"],
        "stored numbers": costs["embedding"]["stored_numbers"],
        "keyword documents sharing the top score": mean(tied),
    }
