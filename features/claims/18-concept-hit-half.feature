@claim @concept-hit-half @holds @this-seed @L275
Feature: The embedding's first result has the right concept for half of the queries
  The count is right, but less exact than it looks: on most queries, first place
  is a tie.

  @criterion
  Scenario: its concept hit is a half
    When the lesson is measured
    Then the claim is true if
      | the figure            | is      | the limit |
      | embedding concept hit | exactly | 0.5       |

  @caveat
  Scenario: first place is often a tie, so another order would move it
    When the lesson is measured
    Then the worst embedding concept hit is 0.3500
    And the best embedding concept hit is 0.7000
    And the embedding queries tied for first place are 28

  Scenario: reading the corpus backwards lowers it
    When the lesson is measured
    Then the embedding concept hit in reverse order is 0.3750

  @seeds
  Scenario: a typical seed does better
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding concept hit is 0.6095
