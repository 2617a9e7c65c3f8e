"""One whole run of the lesson: a corpus, its queries, and the two searches measured on them."""

from collections.abc import Iterable, Sequence

from gomme.retrieval.arrays import Floats
from gomme.retrieval.cost import Cost
from gomme.retrieval.embedding import embedding_search
from gomme.retrieval.keyword import KeywordIndex, search_by
from gomme.retrieval.ranking import Hits
from gomme.retrieval.relevance import SameLabel
from gomme.retrieval.result import Result, judge

from .corpus import make_document, make_query, whole_text
from .embedder import Reader, embed, projection, read_both_languages

SEED, DIM, K, SIZE, QUERIES = 20260218, 32, 5, 200, 40


class World:
    def __init__(
        self,
        seed: int = SEED,
        dim: int = DIM,
        k: int = K,
        size: int = SIZE,
        read: Reader = read_both_languages,
    ) -> None:
        self.seed, self.dim, self.k, self.read = seed, dim, k, read
        self.documents = [make_document(seed, number) for number in range(size)]
        self.queries = [make_query(seed, number, self.documents) for number in range(QUERIES)]
        self.texts = [whole_text(document.title, document.paragraphs) for document in self.documents]
        self.questions = [query.text for query in self.queries]
        self.projection = projection(seed, dim)

        # GM6: only a document's main concept counts. GM8: its class is the easier target.
        mains = [document.concept for document in self.documents]
        targets = [query.concept for query in self.queries]
        self.relevance = SameLabel(mains, targets)
        self.classes = SameLabel([main.class_ for main in mains], [target.class_ for target in targets])

    def embed(self, texts: Sequence[str]) -> Floats:
        return embed(texts, self.projection, self.read)

    def keyword(self) -> Result:
        index, cost = KeywordIndex(self.texts), Cost()
        return self.judge(search_by(index.scores, self.questions, len(self.texts), self.k, cost), cost)

    def embedding(self) -> Result:
        cost = Cost()
        return self.judge(
            embedding_search(self.embed(self.texts), self.embed(self.questions), self.k, cost), cost
        )

    def results(self) -> dict[str, Result]:
        return {"keyword": self.keyword(), "embedding": self.embedding()}

    def judge(self, search: Iterable[Hits], cost: Cost) -> Result:
        return judge(search, self.relevance, self.classes, self.k, cost)
