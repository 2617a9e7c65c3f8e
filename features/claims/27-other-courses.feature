@claim @other-courses @uncheckable @L3 @L5 @L13
Feature: Earlier courses set up embeddings, the cosine, precision and recall
  Those courses are not part of this lesson, so no experiment on it can decide.
  This claim has no scenario, and never counts as passed.
