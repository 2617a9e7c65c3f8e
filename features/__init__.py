"""The specification: the lesson's rules, its claims, and the broad comparison for reproductions."""
