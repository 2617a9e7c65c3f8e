"""The two blocks that the lesson prints, in its own Turkish labels."""

from .concepts import CONCEPTS
from .corpus import CLASSES
from .cost import Cost
from .lesson import Lesson
from .measures import mean, recall_ceiling, relevant
from .tokens import shared_tokens

LABELS = {"keyword": "anahtar sozcuk", "embedding": "gomme"}


def printout(lesson: Lesson) -> str:
    return world_block(lesson) + search_block(lesson)


def world_block(lesson: Lesson) -> str:
    documents, first, (text, aim) = lesson.documents, lesson.documents[0], lesson.queries[0]
    paragraphs = sum(len(document.paragraphs) for document in documents)
    classes = [document.concept.class_ for document in documents]
    shared = sum(len(shared_tokens(concept.in_documents, concept.in_queries)) for concept in CONCEPTS)
    vector = lesson.embed(text)
    return f"""\
dagarcik: {len(documents)} belge , {paragraphs} paragraf , {len(CONCEPTS)} kavram , {len(CLASSES)} sinif
sinif dagilimi: {" , ".join(f"{name} {classes.count(name)}" for name in CLASSES)}
belge dili ile sorgu dili arasinda ortak belirtec , {len(CONCEPTS)} kavram : {shared}

{first.code} ({first.concept.class_}) baslik : {first.title}
  paragraf 1  : {first.paragraphs[1]}
sorgu       : {text}  -> kavram {aim.name} , sinif {aim.class_}
  {aim.name} belge dilinde '{aim.in_documents}' , sorgu dilinde '{aim.in_queries}'

gomme {len(vector)} boyut , ikinci cagri ayni vektor : {vector == lesson.embed(text)}
ilk alti koordinat : {" ".join(f"{number:+.3f}" for number in vector[:6])}
"""


def search_block(lesson: Lesson) -> str:
    """The lesson bills k chunks for each query, even where the corpus has too few to fill the places."""
    documents, queries, k = lesson.documents, lesson.queries, lesson.k
    costs, found, table, examples = {method: Cost() for method in LABELS}, {}, "", ""
    for method, label in LABELS.items():
        search = lesson.search(method, costs[method])
        found[method] = [search(query.text) for query in queries]
        rankings = [each.documents for each in found[method]]
        table += f"{label:<17}" + "".join(f"{value:8.4f}" for value in lesson.measure(rankings)) + "\n"
        shown = [f"{documents[number].code}/{documents[number].concept.name}" for number in rankings[0][:3]]
        examples += f"  {label:<15}{' '.join(shown)}\n"
    wanted = mean([relevant(query, documents) for query in queries])
    ceiling = sum(recall_ceiling(query, documents, k) for query in queries) / len(queries)
    tied = mean([scores.count(max(scores)) for _, scores in found["keyword"]])
    cost = costs["embedding"]
    return f"""\
{len(queries)} sorgu , k={k} , sorgu basina ilgili belge {wanted:.3f} , anma tavani {ceiling:.4f}
bedel: {len(queries) * k} getirilen parca , {cost["comparisons"]} karsilastirma , \
{cost["embedding_calls"]} gomme cagrisi , {cost["stored_numbers"]} saklanan sayi

kurulum          kesinlik    anma  kavram   sinif
{table}
anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : {tied:.1f}
sorgu : {queries[0].text}  (kavram {queries[0].concept.name})
{examples}"""
