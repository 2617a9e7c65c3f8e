@claim @surfaces-disjoint @holds @mechanism @L8 @L188
Feature: The two surfaces of a concept share no token
  The concept table is the same at every seed, so this is true by design. It does
  not follow that a query shares nothing with the corpus.

  @criterion
  Scenario: no concept has a token in both its surfaces
    When the lesson is measured
    Then the claim is true if
      | the figure              | is      | the limit |
      | number of shared tokens | exactly | 0         |

  Scenario: the tokeniser finds none in any concept
    When the two surfaces of each concept are tokenised
    Then the number of shared tokens is 0

  Scenario: a query may still share a token with another concept
    A pair is one concept's surface in queries, with another concept's surface in
    documents. It touches each query that asks for the first.

    When the lesson is measured
    Then the pairs of different concepts are 380
    And the pairs that share a token are 35
    And the queries that such a pair touches are 16
