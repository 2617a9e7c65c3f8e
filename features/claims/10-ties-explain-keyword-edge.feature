@claim @ties-explain-keyword-edge @qualified @this-seed @L267
Feature: Ties are the reason why keyword search beats chance
  At the lesson's seed they mostly are: its document order is a lucky one. But luck
  evens out over seeds, and an edge remains. That one comes from the tokens that a
  query shares with other concepts, often of its own class.

  @criterion @seeds
  Scenario: a lucky order explains most of it at this seed, but not over seeds
    The edge is how far its precision is above chance, and has two parts. The edge
    from order is its precision less the mean over all tie orders. The edge from
    scores is that mean less chance. The second row averages each over the seeds.

    When the lesson is measured
    And the lesson is measured at seeds 1 to 20
    Then the claim is true if
      | the figure                   | is    | the limit                     |
      | keyword edge from order      | above | keyword edge from scores      |
      | mean keyword edge from order | above | mean keyword edge from scores |

  Scenario: at this seed only, most of the edge is a lucky tie order
    When the lesson is measured
    Then the keyword precision is 0.1200
    And the expected keyword precision is 0.0675
    And the chance precision is 0.0541

  Scenario: none of the shuffled orders is as lucky
    The documents are shuffled many times, and the search is measured in each order.

    When the lesson is measured
    Then the mean shuffled keyword precision is 0.0685
    And the highest shuffled keyword precision is 0.1100

  @seeds
  Scenario: over seeds, document order is worth nothing, and the edge stays
    When the lesson is measured at seeds 1 to 100
    Then the mean keyword precision is 0.0897
    And the mean expected keyword precision is 0.0887
    And the mean chance precision is 0.0553

  @seeds
  Scenario: without the shared tokens, the edge is gone
    The filler search is keyword search, given only each query's filler word.

    When the lesson is measured at seeds 1 to 20
    Then the mean expected filler precision is 0.0549
    And the mean chance precision is 0.0550
