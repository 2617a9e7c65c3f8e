"""The columns of the lesson's table, among the engine's measures."""

from gomme.engine.measures import BY_KEY

HEADINGS = {"precision": "kesinlik", "recall": "anma", "concept_hit": "kavram", "class_hit": "sınıf"}
COLUMNS = tuple(BY_KEY[key] for key in HEADINGS)
