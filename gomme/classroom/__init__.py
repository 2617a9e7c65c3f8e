"""Marks a class: from its submissions to each student's marks."""
