@claim @chance-precision @holds @this-seed @L267
Feature: Five documents drawn at random would have a precision of 0.0541
  That is the share of the corpus that is relevant to a query. A blind ranking
  gives every document the same score, so its mean over all tie orders is a draw
  at random.

  @criterion
  Scenario: drawing at random scores the share of documents that are relevant
    "Expected" is the mean over all tie orders. Chance precision is the share of the
    corpus that is relevant, worked out directly.

    When the lesson is measured
    Then the claim is true if
      | the figure               | is      | the limit        |
      | expected blind precision | exactly | chance precision |

  Scenario: a blind ranking scores just that, on average
    When the lesson is measured
    Then the expected blind precision is 0.0541

  @seeds
  Scenario: other seeds have nearly the same chance
    When the lesson is measured at seeds 1 to 100
    Then the lowest chance precision is 0.0494
    And the highest chance precision is 0.0645
