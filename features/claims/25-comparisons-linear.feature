@claim @comparisons-linear @holds @mechanism
Feature: Comparisons grow in proportion to the corpus
  Section: İki Sütunun Niçin Ayrı Durduğu

  Every query meets every document. Grow the corpus, and count again.

  Scenario Outline: a corpus of <size> documents takes 40 comparisons for each
    Given the corpus has <size> documents
    When the lesson is measured
    Then the comparisons of the embedding are <comparisons>

    Examples:
      | size | comparisons |
      | 800  | 32000       |
      | 400  | 16000       |
      | 200  | 8000        |
      | 100  | 4000        |
