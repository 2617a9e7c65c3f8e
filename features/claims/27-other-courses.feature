@claim @other-courses @uncheckable
Feature: Earlier courses set up embeddings, the cosine, precision and recall
  Section: the opening, and GM7

  Those courses are not part of this lesson, so no experiment on it can decide.
  This claim has no scenario, and never counts as passed.
