"""Runs the features under pytest, and collects the run record."""
