@claim @cost @holds @mechanism @L281
Feature: The embedding costs 200 chunks, 8000 comparisons, 240 calls, 6400 numbers
  The lesson prints these from formulas. Here they are counted during one pass of
  the search. The formula for chunks, queries × k, is right unless the corpus has
  fewer than k documents.

  @criterion
  Scenario: counting the work gives what the lesson's formulas give
    Each figure is counted, and its limit is what the lesson's formula gives.

    When the lesson is measured
    Then the claim is true if
      | the figure                       | is      | the limit       |
      | chunks of the embedding          | exactly | chunks          |
      | comparisons of the embedding     | exactly | comparisons     |
      | embedding calls of the embedding | exactly | embedding calls |
      | stored numbers of the embedding  | exactly | stored numbers  |

  Scenario: counting gives the same
    When embedding search answers every query once
    Then the chunks are 200
    And the comparisons are 8000
    And the embedding calls are 240
    And the stored numbers are 6400

  Scenario: past the size of the corpus, the formula overcharges
    Given k is 250
    When the lesson is measured
    Then the chunks of the embedding are 8000
    But the chunks are 10000
