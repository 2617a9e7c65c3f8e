"""Cost (bedel, GM10): work that is counted as it happens, and so is the same on every machine."""

from dataclasses import dataclass


@dataclass
class Cost:
    chunks: int = 0
    """Documents handed back, over all queries."""
    comparisons: int = 0
    """Pairs of a query and a document that were scored."""
    embedding_calls: int = 0
    """Texts turned into vectors."""
    stored_numbers: int = 0
    """Numbers in the documents' vectors."""
