@claim @cost @holds @mechanism
Feature: The embedding costs 200 chunks, 8000 comparisons, 240 calls, 6400 numbers
  Section: İki Sütunun Niçin Ayrı Durduğu

  The lesson prints these from formulas. Here they are counted during one pass of
  the search. The formula for chunks, 40 × k, is right while k is at most 200.

  Scenario: counting gives the same four
    When embedding search answers every query once
    Then the chunks are 200
    And the comparisons are 8000
    And the embedding calls are 240
    And the stored numbers are 6400

  Scenario: past the size of the corpus, the formula overcharges
    The lesson would print 10000.

    Given k is 250
    When embedding search answers every query once
    Then the chunks are 8000
