@claim @finds-class-not-concept @qualified @mechanism @L277
Feature: The mechanism finds the class, but cannot find the concept
  It does find the concept. What it cannot tell is whether a document is about
  that concept or only mentions it.

  @criterion
  Scenario: it finds the class, and its misses do mention the concept
    When the lesson is measured
    Then the claim is true if
      | the figure                               | is       | the limit                    |
      | embedding class hit                      | at least | 0.9                          |
      | embedding misses that mention the target | below    | half of the embedding misses |

  Scenario: every miss mentions the target concept
    When the lesson is measured
    Then the embedding misses are 20
    And the embedding misses that mention the target are 20

  @seeds
  Scenario: so do nearly all misses at other seeds
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding misses are 15.62
    And the mean embedding misses that mention the target are 14.56

  Scenario: presence gives the corpus only 52 different vectors
    The embedder notes only which concepts are present, so documents that name the
    same ones get the same vector.

    When the lesson is measured
    Then the distinct vectors are 52

  Scenario: counting occurrences tells main from mentioned
    When the lesson is measured
    Then the counting misses are 0
