@claim @comparisons-linear @holds @mechanism @L281
Feature: Comparisons grow in proportion to the corpus
  Every query meets every document. Grow the corpus, and count again.

  @criterion
  Scenario: twice the documents take twice the comparisons
    The growth is the count in the doubled corpus, divided by the count in the
    lesson's.

    When the lesson is measured
    Then the claim is true if
      | the figure                                | is      | the limit |
      | growth of comparisons in a doubled corpus | exactly | 2         |

  Scenario Outline: a corpus of <size> documents takes <comparisons> comparisons
    Given the corpus has <size> documents
    When the lesson is measured
    Then the comparisons of the embedding are <comparisons>

    Examples:
      | size | comparisons |
      | 800  | 32000       |
      | 400  | 16000       |
      | 200  | 8000        |
      | 100  | 4000        |
