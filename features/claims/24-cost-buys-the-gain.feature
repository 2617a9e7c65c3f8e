@claim @cost-buys-the-gain @holds @mechanism @L281
Feature: The embedding calls and stored numbers are the whole difference between the searches
  The paragraph is about cost, and they are the whole difference in cost. They do
  not fix the gain: the same price buys anything from chance to near perfection,
  depending on the embedder.

  @criterion
  Scenario: the two searches cost the same in all else
    When the lesson is measured
    Then the claim is true if
      | the figure                     | is      | the limit                    |
      | chunks of the keyword          | exactly | chunks of the embedding      |
      | comparisons of the keyword     | exactly | comparisons of the embedding |
      | embedding calls of the keyword | exactly | 0                            |

  @caveat
  Scenario: an embedder that cannot read the queries costs as much, for no gain
    The out-of-domain search is embedding search with GM3's other embedder, which
    does not know the query language.

    When the lesson is measured
    Then the out-of-domain precision is 0.0650
    And the embedding calls of the out-of-domain are 240

  Scenario: one that counts occurrences costs as much, and gains far more
    When the lesson is measured
    Then the counting precision is 0.9900
    And the embedding calls of the counting are 240
    And the stored numbers of the counting are 6400
