@GM10
Feature: GM10. Cost is counted, never timed
  Seconds belong to a machine; counts belong to the method. The cost (bedel) of
  a search is four counts: chunks fetched (getirilen parça), comparisons
  (karşılaştırma), embedding calls (gömme çağrısı) and numbers stored (saklanan
  sayı). The corpus is embedded once, ahead of time, and each query once.

  @cost @id-embedding-cost
  Scenario: the four costs of embedding search
    With nothing done twice, the counts come to:

        chunks            queries × k, or × documents if those are fewer
        comparisons       queries × documents
        embedding calls   documents + queries
        stored numbers    documents × dimension

    When embedding search answers every query once
    Then the figures are
      | cost            | value |
      | chunks          | 200   |
      | comparisons     | 8000  |
      | embedding calls | 240   |
      | stored numbers  | 6400  |

  @cost @id-keyword-cost
  Scenario: keyword search compares as much, and has no vectors
    When keyword search answers every query once
    Then the comparisons are 8000
    And the embedding calls are 0
    And the stored numbers are 0

  @cost @id-fewer-chunks
  Scenario: fetching fewer saves chunks, but no comparisons
    Given k is 3
    When keyword search answers every query once
    Then the chunks are 120
    And the comparisons are 8000

  @printout @output @id-printed-cost
  Scenario: the printout gives the counts, and no time
    They are embedding search's. No line of the lesson's gives a duration.

    When the program is run
    Then it prints
      """
      bedel: 200 getirilen parca , 8000 karsilastirma , 240 gomme cagrisi , 6400 saklanan sayi
      """
    And the number of lesson lines with a time is 0

  Rule: Notes for a port
    The formulas hold at any seed, dimension and k. Keyword search has the same
    chunks and comparisons. Count each bill from zero, as if the corpus were indexed
    for it alone. A query counts even if an earlier one had the same text.

    The printout differs from the formulas in one thing: its chunks are always
    queries × k, even where the corpus has fewer documents.

    The comparison "the cost agrees at other constants" counts keyword search alone,
    at the second of GM1's other constants.

    The comparison "every printed figure agrees at other constants" reads the
    printed counts. Away from the lesson's constants, the cost of embedding search
    is checked only in the printout.
