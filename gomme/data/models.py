"""A sentence-transformers model as an embedder."""

import re
from collections.abc import Sequence

from gomme.engine.arrays import Floats
from gomme.errors import GommeError

from .files import require

PREFIXES = {
    r"(?<![a-z\d])e5-(small|base|large)(?!.*instruct)": ("query: ", "passage: "),
    r"nomic-embed-text": ("search_query: ", "search_document: "),
    r"bge-(small|base|large)-en": ("Represent this sentence for searching relevant passages: ", ""),
}
"""Families whose model cards ask for prefixes that their configuration does not hold."""


class Model:
    def __init__(self, name: str, query_prefix: str | None, document_prefix: str | None) -> None:
        library = require("sentence_transformers", "models")
        try:
            self._model = library.SentenceTransformer(name)
        except Exception as error:
            cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
            raise GommeError(f"cannot load the model {name}: {cause}. Check its name or folder.") from error
        prompts = self._model.prompts
        default = prompts.get(self._model.default_prompt_name, "")
        own = (
            prompts.get("query") or default,
            next(filter(None, map(prompts.get, ("document", "passage"))), default),
        )
        known = next((pair for family, pair in PREFIXES.items() if re.search(family, name.lower())), own)
        for_queries, for_documents = own if any(own) else known
        self.query_prefix: str = for_queries if query_prefix is None else query_prefix
        self.document_prefix: str = for_documents if document_prefix is None else document_prefix
        self.limit: int | None = self._model.max_seq_length

    def embed(self, texts: Sequence[str], as_queries: bool) -> Floats:
        """Each text is embedded once: its vector varies in the last bits with the batch that it is in."""
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        encode = self._model.encode_query if as_queries else self._model.encode_document
        prefix = self.query_prefix if as_queries else self.document_prefix
        vectors: Floats = encode([*places], prompt=prefix, show_progress_bar=True)
        return vectors[[places[text] for text in texts]]

    def truncated(self, documents: Sequence[str]) -> int:
        if not self.limit or self.limit > 10**9:
            return 0
        texts = (self.document_prefix + text for text in documents)
        return sum(
            len(self._model.tokenizer(text, verbose=False)["input_ids"]) > self.limit for text in texts
        )
