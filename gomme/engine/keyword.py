"""Keyword search, the baseline.

A document scores one point for each distinct token of the query that it contains. How often a token
occurs, on either side, makes no difference.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from .arrays import Floats, blocks
from .cost import Cost
from .ranking import Hits, contenders
from .tokens import tokenise


class KeywordIndex:
    """Which documents hold each word, and which words hold each token: a word is tokenised only once."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        by_word = defaultdict(list)
        for number, text in enumerate(texts):
            for word in set(text.split()):
                by_word[word].append(number)
        self._by_token = defaultdict(list)
        for word, numbers in by_word.items():
            holders = np.array(numbers)
            for token in tokenise(word):
                self._by_token[token].append(holders)

    def scores(self, query: str) -> Floats:
        points = np.zeros(self._size, np.float32)
        for token in self._by_token.keys() & tokenise(query):
            points[np.concatenate(self._by_token[token])] += 1  # once for a document, however often listed
        return points


def search_by(
    scores: Callable[[str], Floats], queries: Sequence[str], size: int, k: int, cost: Cost
) -> Iterator[Hits]:
    """Search `size` documents with a function that gives one query's score for each of them."""
    numbers, documents = np.arange(len(queries)), np.arange(size)
    for block in blocks(len(queries), size):
        matrix = np.array([scores(query) for query in queries[block]])
        cost["comparisons"] += matrix.size
        yield from contenders(matrix, k, numbers[block], documents)
