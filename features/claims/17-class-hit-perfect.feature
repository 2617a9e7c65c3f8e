@claim @class-hit-perfect @holds @this-seed @L275
Feature: The embedding's first result has the right class for every query
  No tie order can spoil it. Another seed can, for a random projection may put
  concepts of different classes close together.

  @criterion
  Scenario: its class hit is perfect
    When the lesson is measured
    Then the claim is true if
      | the figure          | is      | the limit |
      | embedding class hit | exactly | 1         |

  Scenario: it has, in every tie order
    When the lesson is measured
    Then the worst embedding class hit is 1.0000

  @seeds
  Scenario: nearly half of the seeds fall a little short
    When the lesson is measured at seeds 1 to 100
    Then the seeds with a perfect class hit are 55
    And the mean embedding class hit is 0.9735
