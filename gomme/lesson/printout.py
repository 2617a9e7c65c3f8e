"""Everything that the lesson prints, by name."""

from gomme.retrieval.measures import MEASURES, mean, recall_ceiling
from gomme.retrieval.tokens import shared_tokens

from .concepts import CLASSES, CONCEPTS
from .layout import SEARCHES, WORLD, render
from .world import World


def printout(world: World) -> str:
    return render(WORLD, world_figures(world)) + render(SEARCHES, search_figures(world))


def world_figures(world: World) -> dict[str, object]:
    document, query, paragraph = world.documents[0], world.queries[0], 1
    classes = [document.concept.class_ for document in world.documents]
    vector, again = (world.embed([query.text])[0].tolist() for _ in range(2))
    return {
        "documents": len(world.documents),
        "paragraphs": sum(len(document.paragraphs) for document in world.documents),
        "concepts": len(CONCEPTS),
        "classes": len(CLASSES),
        **{f"{class_.name} documents": classes.count(class_.name) for class_ in CLASSES},
        "concepts compared": len(CONCEPTS),
        "shared tokens": sum(len(shared_tokens(each.in_documents, each.in_queries)) for each in CONCEPTS),
        "sample code": document.code,
        "sample class": document.concept.class_,
        "sample title": document.title,
        "sample paragraph number": paragraph,
        "sample paragraph": document.paragraphs[paragraph],
        "sample query": query.text,
        "sample query concept": query.concept.name,
        "sample query class": query.concept.class_,
        "sample concept": query.concept.name,
        "document surface": query.concept.in_documents,
        "query surface": query.concept.in_queries,
        "dimension": len(vector),
        "second call equal": vector == again,
        "coordinate #": vector[:6],
    }


def search_figures(world: World) -> dict[str, object]:
    results = world.results()
    cost = results["embedding"].cost
    # The lesson bills k chunks for every query, even when the corpus has too few to fill the places.
    unfilled = sum(world.k - len(found) for found in results["embedding"].top)
    figures: dict[str, object] = {
        "queries": len(world.queries),
        "k": world.k,
        "relevant per query": mean(world.relevance.wanted),
        "recall ceiling": recall_ceiling(world.relevance, world.k),
        "chunks": cost.chunks + unfilled,
        "comparisons": cost.comparisons,
        "embedding calls": cost.embedding_calls,
        "stored numbers": cost.stored_numbers,
        "documents sharing the top score": mean(results["keyword"].tied_first),
        "example query": world.queries[0].text,
        "example concept": world.queries[0].concept.name,
    }
    for search, result in results.items():
        for measure in MEASURES:
            figures[f"{search} {measure.replace('_', ' ')}"] = result.figures[measure].value
        shown = [world.documents[number] for number in result.top[0][:3]]
        figures[f"{search} result #"] = [f"{document.code}/{document.concept.name}" for document in shown]
    return figures
