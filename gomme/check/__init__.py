"""Holds a reproduction to the rules: the broad comparison, blame, causes and known failures."""
