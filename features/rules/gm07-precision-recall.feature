@GM7
Feature: GM7. Precision and recall judge the five together
  Precision (kesinlik) is the share of the k results that are relevant. Recall
  (anma) is the share of the relevant documents that are among those k. Both are
  worked out for each query and then averaged, so that every query weighs the
  same, and neither cares about the order within the k.

  @measures
  Scenario: two relevant results can be worked out by hand
    The first query has 11 relevant documents and finds two. Over 40 queries,
    precision is 2/5/40 and recall is 2/11/40.
    Likely cause if it fails: recall is pooled over the queries (2/433) instead of
    averaged, or is divided by something other than all relevant documents.

    When the first query finds "BK001 SY003 AR002 TR004 SY005", and the others find nothing of their class
    Then the precision is 0.010000
    And the recall is 0.004545

  @measures
  Scenario: precision divides by k, whatever k is
    That is 2/3/40.
    Likely cause if it fails: precision divides by a literal 5.

    Given k is 3
    When the first query finds "BK001 SY003 SY005", and the others find nothing of their class
    Then the precision is 0.016667

  @measures
  Scenario: an empty place counts as a miss
    One result, and it is relevant: 1/5/40, not 1/1/40.
    Likely cause if it fails: precision divides by the number of results, not by K.

    When the first query finds "SY003", and the others find nothing of their class
    Then the precision is 0.005000

  @measures
  Scenario: embedding search beats the baseline on both
    When both searches are measured
    Then the figures are
      | search    | precision | recall |
      | keyword   | 0.1200    | 0.0616 |
      | embedding | 0.4600    | 0.2223 |

  @printout @output
  Scenario: the printout holds the lesson's table
    When the program is run
    Then it prints
      """
      kurulum          kesinlik    anma  kavram   sinif
      anahtar sozcuk     0.1200  0.0616  0.0500  0.2500
      gomme              0.4600  0.2223  0.5000  1.0000
      """
