@claim @gap-is-due-to-k @refuted @mechanism
Feature: The recall that is missing is due to k, not to the mechanism
  Section: Tablonun Okunması

  The ceiling has already paid for k, so what is missing below it is the
  mechanism's. A document names its main concept in every paragraph, and the
  lesson's embedder throws that away: it notes only that a concept is present.
  Keep k, and change that one thing.

  Scenario: at the same k, counting occurrences all but closes the gap
    Given an embedder that counts occurrences
    When the lesson is measured
    Then the embedding recall is 0.4869
    And the recall ceiling is 0.4904

  Scenario: the other three measures follow
    Given an embedder that counts occurrences
    When the lesson is measured
    Then the figures are
      | search    | precision | concept hit | class hit |
      | embedding | 0.9900    | 1.0000      | 1.0000    |

  Scenario: counting closes it at other seeds too
    Given an embedder that counts occurrences
    When the lesson is measured at seeds 1 to 10
    Then the lowest embedding share of the ceiling is 0.94

  Scenario: read as the gap to 1, a third is still the mechanism's
    When the lesson is measured
    Then the embedding share of the gap to 1 that k does not explain is 0.34
