@claim @order-decides-keyword @holds @mechanism @L267
Feature: Document order, not relevance, fixes the keyword search's top five
  Keep every score, and change only the order of the documents that tie. "Worst"
  and "best" are the ends over all such orders, and "expected" is their exact mean.

  @criterion
  Scenario: a tie decides most places in its results
    A tie decided a place if a document with the same score was left out.

    When the lesson is measured
    Then the claim is true if
      | the figure                                 | is    | the limit |
      | keyword share of places that a tie decided | above | 0.5       |

  Scenario: order alone moves its precision a hundredfold
    When the lesson is measured
    Then the worst keyword precision is 0.0050
    And the best keyword precision is 0.5650

  Scenario: every query has a tie across the cut
    The cut lies between the last result and the first document that is left out.

    When the lesson is measured
    Then the keyword queries tied at the cut are 40
    And the keyword documents sharing the top score are 59.5

  Scenario: order moves all the keyword measures, and the embedding's far less
    When the lesson is measured
    Then the figures are
      | order and search   | precision | recall | concept hit | class hit |
      | worst keyword      | 0.0050    | 0.0031 | 0.0000      | 0.1500    |
      | expected keyword   | 0.0675    | 0.0344 | 0.0726      | 0.3008    |
      | keyword            | 0.1200    | 0.0616 | 0.0500      | 0.2500    |
      | best keyword       | 0.5650    | 0.2584 | 0.8500      | 0.8500    |
      | worst embedding    | 0.4100    | 0.1965 | 0.3500      | 1.0000    |
      | expected embedding | 0.4789    | 0.2339 | 0.5000      | 1.0000    |
      | embedding          | 0.4600    | 0.2223 | 0.5000      | 1.0000    |
      | best embedding     | 0.5600    | 0.2759 | 0.7000      | 1.0000    |

  @seeds
  Scenario: it is so at every seed
    When the lesson is measured at seeds 1 to 100
    Then the highest worst keyword precision is 0.0600
    And the lowest best keyword precision is 0.4450
