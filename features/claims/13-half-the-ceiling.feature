@claim @half-the-ceiling @holds @mechanism @L269
Feature: The embedding takes nearly half of the recall ceiling
  The share is its recall over the recall of a perfect ranking.

  @criterion
  Scenario: its share of the ceiling is near a half
    When the lesson is measured
    Then the claim is true if
      | the figure                     | is      | the limit    |
      | embedding share of the ceiling | between | 0.4 and 0.55 |

  Scenario: it takes a little less
    When the lesson is measured
    Then the embedding share of the ceiling is 0.453

  @seeds
  Scenario: it takes about as much at other seeds
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding share of the ceiling is 0.475
