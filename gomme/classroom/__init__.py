"""Marks a class: from a download to its students, and to their marks and remarks."""
