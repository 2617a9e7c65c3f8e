"""The engine: searches, ranking with ties, measures and cost, in NumPy and at any size.

It knows nothing of the lesson, of files or of pytest. Documents and queries are numbered from 0, and
everything works on blocks of queries, so memory never grows as queries times documents.
"""
