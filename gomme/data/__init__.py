"""Users' files, models and engines, put through the engine."""
