"""Runs somebody's script, cells or command: in its own process, in a copy, confined, and within limits."""
