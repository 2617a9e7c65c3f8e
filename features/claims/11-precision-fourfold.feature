@claim @precision-fourfold @holds @this-seed @L269
Feature: The embedding raises precision fourfold
  The ratio is right for the table, and too modest for the mechanism: its baseline
  had a lucky tie order.

  @criterion
  Scenario: the ratio rounds to that
    When the lesson is measured
    Then the claim is true if
      | the figure      | is      | the limit   |
      | precision ratio | between | 3.5 and 4.5 |

  @caveat
  Scenario: with ties in random order, the rise is far larger
    The ratio in random order takes each search's mean over all tie orders.

    When the lesson is measured
    Then the precision ratio is 3.83
    And the ratio in random order is 7.10

  @seeds
  Scenario: a typical seed gives more too
    When the lesson is measured at seeds 1 to 100
    Then the median precision ratio is 5.69
