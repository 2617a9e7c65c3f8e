@claim @chance-precision @holds @this-seed
Feature: Five documents drawn at random would have a precision of 0.0541
  Section: Tablonun Okunması

  That is 10.825 relevant documents in 200. A blind ranking gives every document
  the same score, so its mean over all tie orders is a draw at random.

  Scenario: a blind ranking scores just that, on average
    When a blind ranking is measured
    Then the expected blind precision is 0.0541

  Scenario: other seeds have nearly the same chance
    When the lesson is measured at seeds 1 to 100
    Then the lowest chance precision is 0.0494
    And the highest chance precision is 0.0645
