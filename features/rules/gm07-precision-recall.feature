@GM7
Feature: GM7. Precision and recall judge the five together
  Precision (kesinlik) is the share of the k results that are relevant. Recall
  (anma) is the share of the relevant documents that are among those k. Both are
  worked out for each query and then averaged, so that every query weighs the
  same, and neither cares about the order within the k.

  @measures @id-two-relevant
  Scenario: two relevant results can be worked out by hand
    They fill two of the k places, and are half of the relevant documents.

    Given k is 3
    And the documents
      | code | concept |
      | A    | okuma   |
      | B    | okuma   |
      | C    | okuma   |
      | D    | okuma   |
      | E    | vana    |
    When the queries find
      | concept | results |
      | okuma   | E A B   |
    Then the precision is 0.6667
    And the recall is 0.5

  @measures @id-equal-weights
  Scenario: every query weighs the same
    One finds all that it needs, and the other finds nothing. Pooling their
    documents would give a lower recall.

    Given the documents
      | code | concept |
      | A    | okuma   |
      | B    | vana    |
      | C    | vana    |
    When the queries find
      | concept | results |
      | okuma   | A       |
      | vana    | A       |
    Then the recall is 0.5

  @measures @id-short-results
  Scenario: precision divides by k, however many results there are
    An empty place is a miss.

    Given the documents
      | code | concept |
      | A    | okuma   |
    When the queries find
      | concept | results |
      | okuma   | A       |
    Then the precision is 0.2

  @measures @id-repeated-results
  Scenario: the measures trust the search to return k different documents
    They count every result that they are given, even a repeat or one too many. So
    a faulty search can score more than the whole.

    Given k is 3
    And the documents
      | code | concept |
      | A    | okuma   |
      | B    | okuma   |
    When the queries find
      | concept | results |
      | okuma   | A B A A |
    Then the precision is 1.3333
    And the recall is 2

  @measures @id-precision-and-recall
  Scenario: embedding search beats the baseline on both
    When both searches are measured
    Then the figures are
      | search    | precision | recall |
      | keyword   | 0.1200    | 0.0616 |
      | embedding | 0.4600    | 0.2223 |

  @printout @output @id-printed-table
  Scenario: the printout holds the lesson's table
    Its columns are precision, recall, and the two hits of GM8.

    When the program is run
    Then it prints
      """
      kurulum          kesinlik    anma  kavram   sinif
      anahtar sozcuk     0.1200  0.0616  0.0500  0.2500
      gomme              0.4600  0.2223  0.5000  1.0000
      """

  Rule: Notes for a port
    A measure may be off by 0.00001. The reference adds the queries' values one by
    one, in their order, and divides at the end. Another order is within the
    tolerance, but may change the last printed digit of a mean that lies on a
    rounding boundary.

    The comparison "the measures agree on any rankings" gives rankings that are
    shorter or longer than k, and that repeat documents. It does so at the lesson's
    constants, at the other ones, and at the seed 7.
