"""An executable specification of the lesson "Gömme Nedir" (What is an embedding)."""

__version__ = "0.1.0"
