@claim @concept-hit-half @qualified @this-seed
Feature: The embedding's first result has the right concept for 20 of 40 queries
  Section: İki Sütunun Niçin Ayrı Durduğu

  The count is right, but less exact than it looks: on most queries, first place
  is a tie.

  Scenario: tie order alone moves it between 14 and 28 of the 40
    When the lesson is measured
    Then the worst embedding concept hit is 0.3500
    And the best embedding concept hit is 0.7000
    And the embedding queries tied for first place are 28

  Scenario: reading the corpus backwards makes it 15
    When embedding search breaks its ties in reverse order
    Then the embedding concept hit is 0.3750

  Scenario: a typical seed does better
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding concept hit is 0.6095
