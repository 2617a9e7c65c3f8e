@claim @coin-flip @holds @mechanism @L277
Feature: Reported alone, the concept hit would look like a coin flip, and mislead
  The lesson warns against that reading, and rightly. A coin chooses between two
  things, and the search among all the concepts.

  @criterion
  Scenario: it is near a half, and yet above what guessing gives
    Chance within the class is the concept hit of a guess that knows the right
    class, and picks one of its documents at random.

    When the lesson is measured
    Then the claim is true if
      | the figure                          | is      | the limit   |
      | embedding concept hit               | between | 0.4 and 0.6 |
      | chance concept hit within the class | below   | 0.4         |

  @caveat
  Scenario: the lesson does not say how far below a half real guessing is
    When the lesson is measured
    Then the chance concept hit is 0.054
    And the chance concept hit within the class is 0.268

  @seeds
  Scenario: at no seed does a guess come near a half
    When the lesson is measured at seeds 1 to 100
    Then the highest chance concept hit within the class is 0.303
