@claim @no-majority-class @holds @mechanism @L188
Feature: No class is a majority of the corpus
  If one were, naming it every time would pass for a good class hit.

  @criterion
  Scenario: the largest class is less than half of it
    When the lesson is measured
    Then the claim is true if
      | the figure                | is      | the limit          |
      | size of the largest class | at most | half of the corpus |

  Scenario: the largest class is about a quarter
    When the lesson is measured
    Then the size of the largest class is 52
    And the number of documents is 200

  @seeds
  Scenario: at no seed does it come near a half
    When the lesson is measured at seeds 1 to 100
    Then the highest size of the largest class is 65
