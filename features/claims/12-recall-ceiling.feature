@claim @recall-ceiling @holds @this-seed
Feature: With five results, recall cannot pass 0.4904
  Section: Tablonun Okunması

  The ceiling is the mean of each query's own. It is not 5 / 10.825, as the
  lesson's wording might suggest.

  Scenario: a perfect ranking reaches it, and no order goes further
    When a perfect ranking is measured
    Then the perfect recall is 0.4904
    And the best perfect recall is 0.4904

  Scenario: dividing the means gives another number
    When the lesson is measured
    Then the recall ceiling is 0.4904
    But the k over the mean of relevant documents is 0.4619
