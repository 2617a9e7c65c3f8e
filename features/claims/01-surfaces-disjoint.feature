@claim @surfaces-disjoint @holds @mechanism
Feature: The two surfaces of a concept share no token
  Section: GM2, and Kurgu Dağarcık ve Kavram Ekseni

  The concept table is the same at every seed, so this is true by design. It does
  not follow that a query shares nothing with the corpus.

  Scenario: none of the twenty concepts has a token in both surfaces
    When the two surfaces of each concept are tokenised
    Then the number of shared tokens is 0

  Scenario: a query may still share a token with another concept
    When the surfaces are inspected
    Then the pairs of different concepts are 380
    And the pairs that share a token are 35
    And the queries that such a pair touches are 16
