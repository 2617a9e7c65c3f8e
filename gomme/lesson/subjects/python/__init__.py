"""Serves a Python file or notebook that uses the lesson's names, in a process of its own."""
