@claim @half-the-ceiling @holds @mechanism
Feature: The embedding takes nearly half of the recall ceiling
  Section: Tablonun Okunması

  That is a recall of 0.2223 under a ceiling of 0.4904.

  Scenario: it takes 45%
    When the lesson is measured
    Then the embedding share of the ceiling is 0.453

  Scenario: it takes about as much at other seeds
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding share of the ceiling is 0.475
