@claim @coin-flip @qualified @mechanism
Feature: A concept hit of 0.5 would look as good as a coin flip
  Section: İki Sütunun Niçin Ayrı Durduğu

  It might look so. But a coin chooses between two things, and the search among
  twenty concepts.

  Scenario: it is nine times chance, and nearly twice a guess within the class
    When the lesson is measured
    Then the chance concept hit is 0.054
    And the chance concept hit within the class is 0.268

  Scenario: at no seed does a guess come near a half
    When the lesson is measured at seeds 1 to 100
    Then the highest chance concept hit within the class is 0.303
