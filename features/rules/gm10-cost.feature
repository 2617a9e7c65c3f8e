@GM10
Feature: GM10. Cost is counted, never timed
  Seconds belong to a machine; counts belong to the method. The cost (bedel) of
  a search is four counts: chunks fetched (getirilen parça), comparisons
  (karşılaştırma), embedding calls (gömme çağrısı) and numbers stored (saklanan
  sayı). The corpus is embedded once, ahead of time, and each query once.

  @cost
  Scenario: the four costs of embedding search
    By hand: 40 × 5 chunks, 40 × 200 comparisons, 200 + 40 calls, 200 × 32 numbers.
    Likely cause if it fails: the corpus is embedded again for each query, or the
    query again for each document.

    When embedding search answers every query once
    Then the figures are
      | cost            | value |
      | chunks          | 200   |
      | comparisons     | 8000  |
      | embedding calls | 240   |
      | stored numbers  | 6400  |

  @cost
  Scenario: keyword search compares as much, and embeds nothing
    Likely cause if it fails: keyword search calls the embedder.

    When keyword search answers every query once
    Then the comparisons are 8000
    And the embedding calls are 0

  @cost
  Scenario: fetching fewer saves chunks, but no comparisons
    Given k is 3
    When keyword search answers every query once
    Then the chunks are 120
    And the comparisons are 8000

  @cost @output
  Scenario: the printout gives the four counts, and no time
    When the program is run
    Then it prints
      """
      bedel: 200 getirilen parca , 8000 karsilastirma , 240 gomme cagrisi , 6400 saklanan sayi
      """
    And the number of lesson lines with a time is 0
