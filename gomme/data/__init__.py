"""Users' files, models and engines, put through the same measuring core as the lesson."""
