@claim @misses-stay-in-class @holds @this-seed @L275 @L277
Feature: When the embedding's first result is wrong, it is still of the right class
  This is why the lesson warns that a wrong result will not look off topic.

  @criterion
  Scenario: no miss leaves the class
    A miss is a query whose first result is not relevant.

    When the lesson is measured
    Then the claim is true if
      | the figure                          | is      | the limit        |
      | embedding misses in the right class | exactly | embedding misses |

  Scenario: that is so for each of the 20
    When the lesson is measured
    Then the embedding misses are 20
    And the embedding misses in the right class are 20

  @seeds
  Scenario: at other seeds, about one miss leaves the class
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding misses are 15.62
    And the mean embedding misses in the right class are 14.56
