@claim @cost-buys-the-gain @qualified @mechanism
Feature: The embedding's whole gain is what its 240 calls and 6400 numbers buy
  Section: İki Sütunun Niçin Ayrı Durduğu

  They are the whole difference in cost. They do not fix the gain: the same price
  buys anything from chance to near perfection, depending on the embedder.

  Scenario: an embedder that cannot read the queries costs as much, for no gain
    Given an embedder that does not know the query language
    When the lesson is measured
    Then the embedding precision is 0.0650
    And the embedding calls of the embedding are 240

  Scenario: one that counts occurrences costs as much, and gains twice as much
    Given an embedder that counts occurrences
    When the lesson is measured
    Then the embedding precision is 0.9900
    And the embedding calls of the embedding are 240
    And the stored numbers of the embedding are 6400
