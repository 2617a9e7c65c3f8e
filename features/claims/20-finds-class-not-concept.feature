@claim @finds-class-not-concept @qualified @mechanism
Feature: The mechanism finds the class, but cannot find the concept
  Section: İki Sütunun Niçin Ayrı Durduğu

  It does find the concept. What it cannot tell is whether a document is about
  that concept or only mentions it.

  Scenario: every miss mentions the target concept
    When the lesson is measured
    Then the embedding misses are 20
    And the embedding misses that mention the target are 20

  Scenario: so do nearly all misses at other seeds
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding misses are 15.62
    And the mean embedding misses that mention the target are 14.56

  Scenario: presence gives 200 documents only 52 different vectors
    When the vectors are inspected
    Then the distinct vectors are 52

  Scenario: counting occurrences tells main from mentioned
    Given an embedder that counts occurrences
    When the lesson is measured
    Then the embedding misses are 0
