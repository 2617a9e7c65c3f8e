"""A sentence-transformers model as an embedder."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from gomme.engine.arrays import Floats
from gomme.errors import GommeError
from gomme.messages import Message, joined

from .extras import require

E5 = ("query: ", "passage: ")
NOMIC = ("search_query: ", "search_document: ")
TURKISH = (
    "Given a Turkish search query, retrieve relevant passages written in Turkish that best answer the query"
)
BY_NAME = {
    r"turkish-e5-large": (f"Instruct: {TURKISH}\nQuery: ", ""),
    r"e5-.*instruct": (
        "Instruct: Given a web search query, retrieve relevant passages that answer the query\nQuery: ",
        "",
    ),
    r"(?<![a-z\d])e5-(small|base|large)": E5,
    r"nomic-embed-text": NOMIC,
    r"bge-(small|base|large)-en": ("Represent this sentence for searching relevant passages: ", ""),
}
"""These families' cards ask for prefixes. The name serves for a copy that has lost its card."""


def prefixes(name: str, prompts: Mapping[str, str | None], card: str) -> tuple[str, str, str]:
    """Gives the prefixes for queries and for documents, and a sentence on where they come from.

    As in encode_query and encode_document, a default prompt is not used. Unlike them, an empty prompt
    gives way to the next: the library sets "document" to "", and so never reaches "passage".
    """
    own = (
        prompts.get("query") or "",
        next(filter(None, map(prompts.get, ("document", "passage", "corpus"))), ""),
    )
    if any(own):
        return *own, Message("That is from the model's configuration.")
    from_card = Message("That is from the model's card.")
    task = re.search(r"""\btask = (['"])(.+)\1""", card)
    if task and re.search(r"Instruct: \{\w+}\\nQuery: ?", card):
        return f"Instruct: {task[2]}\nQuery: ", "", from_card
    guess = next((pair for family, pair in BY_NAME.items() if re.search(family, name.lower())), None)
    for pair in [guess] if guess else [NOMIC, E5]:
        if all(re.search(f"""["'`]{re.escape(prefix.strip())}""", card) for prefix in pair if prefix):
            return *pair, from_card
    return (*guess, Message("That is a guess from the model's name.")) if guess else ("", "", "")


def document_reader(model: Any) -> Any:
    """The module that first reads a document. A Router has one for each task."""
    first = model[0]
    if routes := getattr(first, "sub_modules", None):
        route = "document" if "document" in routes else first.default_route
        return routes[route][0] if route in routes else None
    return first


def _embed(encode: Callable[..., Floats], prefix: str, texts: Sequence[str]) -> Floats:
    """Each text is embedded once: its vector varies in the last bits with the batch that it is in."""
    places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
    return encode([*places], prompt=prefix, show_progress_bar=True)[[places[text] for text in texts]]


class Model:
    """A loaded model, with the prefixes that it is to get and notes on them."""

    def __init__(self, name: str, query_prefix: str | None, document_prefix: str | None) -> None:
        library = require("sentence_transformers", "models")
        try:
            model = library.SentenceTransformer(name)
        except Exception as error:
            cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
            raise GommeError(
                Message(
                    "cannot load the model {name}: {cause}. Check its name or folder.", name=name, cause=cause
                )
            ) from error
        prompts, card = model.prompts, getattr(model, "_model_card_text", None) or ""
        for_queries, for_documents, source = prefixes(name, prompts, card)
        for_queries = for_queries if query_prefix is None else query_prefix
        self.document_prefix: str = for_documents if document_prefix is None else document_prefix
        self.embed_queries = partial(_embed, model.encode_query, for_queries)
        self.embed_documents = partial(_embed, model.encode_document, self.document_prefix)
        self.similarity: str = model.similarity_fn_name
        self._reader = reader = document_reader(model)
        self.limit: int | None = getattr(reader, "document_length", None) or getattr(
            reader, "max_seq_length", None
        )
        self.notes: list[str] = []
        if for_queries or self.document_prefix:
            used = Message(
                "Prefixes: {query!r} for queries, {document!r} for documents.",
                query=for_queries,
                document=self.document_prefix,
            )
            both_given = None not in (query_prefix, document_prefix)
            self.notes.append(used if both_given else joined(" ", [used, source]))
        elif unused := [key for key, prompt in prompts.items() if prompt and query_prefix is None]:
            self.notes.append(
                Message(
                    "The model's prompts {names} are not used. Give one with --query-prefix.",
                    names=", ".join(unused),
                )
            )

    def truncated(self, documents: Sequence[str]) -> int | None:
        """How many documents are cut short, or None where the model does not show it."""
        if self._reader is None:
            return None
        if not self.limit or self.limit > 10**9:  # transformers writes "no limit" as 1e30
            return 0
        tokenizer = getattr(self._reader, "tokenizer", None)
        if not callable(tokenizer):
            return None
        texts = (self.document_prefix + text for text in documents)
        return sum(len(tokenizer(text, verbose=False)["input_ids"]) > self.limit for text in texts)
