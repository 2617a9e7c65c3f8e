"""Cuts a text into code, printed blocks and prose. There is a module for each format."""
