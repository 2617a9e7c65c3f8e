@claim @gap-is-due-to-k @refuted @mechanism @L269
Feature: The recall that is missing is due to k, not to the mechanism
  The ceiling has already paid for k, so what is missing below it is the
  mechanism's. A document names its main concept in every paragraph, and the
  lesson's embedder throws that away: it notes only that a concept is present.
  The experiment is the counting search. It is embedding search with one change: a
  concept's weight is the number of times that its surfaces occur, so the main
  concept outweighs a mention. It keeps k. If k alone were to blame, neither it nor
  a perfect ranking could do much better.

  @criterion
  Scenario: at the same k, counting occurrences all but closes the gap
    Each figure is the embedding's recall, divided by another: by the ceiling, and
    by the counting search's recall.

    When the lesson is measured
    Then the claim is true if
      | the figure                             | is       | the limit |
      | embedding share of the ceiling         | at least | 0.9       |
      | embedding share of the counting recall | at least | 0.9       |

  Scenario: the recall doubles
    When the lesson is measured
    Then the embedding recall is 0.2223
    But the counting recall is 0.4869
    And the recall ceiling is 0.4904

  Scenario: the other measures follow
    When the lesson is measured
    Then the figures are
      | search   | precision | concept hit | class hit |
      | counting | 0.9900    | 1.0000      | 1.0000    |

  @seeds
  Scenario: counting closes it at other seeds too
    When the lesson is measured at seeds 1 to 10
    Then the lowest counting share of the ceiling is 0.94

  Scenario: read as the gap to 1, much is still the mechanism's
    The lesson may mean all that is missing from a full recall. k explains the part
    above the ceiling. The figure is the other part, from the embedding's recall up
    to the ceiling, as a share of all that is missing.

    When the lesson is measured
    Then the embedding share of the gap to 1 that k does not explain is 0.34
