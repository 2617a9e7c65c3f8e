@claim @recall-ceiling @holds @this-seed @L269
Feature: With five results, recall cannot pass 0.4904
  The ceiling is the mean of each query's own. It is not k over the mean number
  of relevant documents, as the lesson's wording might suggest.

  @criterion
  Scenario: a perfect ranking, in its best order, scores just the ceiling
    A perfect ranking puts every relevant document before any other.

    When the lesson is measured
    Then the claim is true if
      | the figure          | is      | the limit      |
      | best perfect recall | exactly | recall ceiling |

  Scenario: a perfect ranking reaches it, and no order goes further
    When the lesson is measured
    Then the perfect recall is 0.4904
    And the best perfect recall is 0.4904

  Scenario: dividing the means gives another number
    When the lesson is measured
    Then the recall ceiling is 0.4904
    But the k over the mean of relevant documents is 0.4619
