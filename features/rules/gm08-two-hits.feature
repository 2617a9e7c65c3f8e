@GM8
Feature: GM8. The class is the easy target, the concept the hard one
  Two measures look at the first result alone. Class hit (sınıf isabeti) asks
  whether it is in the right one of five classes. Concept hit (kavram isabeti)
  asks whether it has the right one of twenty concepts. They stand in two
  columns, because either alone would mislead: a document of the right class and
  the wrong concept looks like an answer, and is not.

  @measures
  Scenario: class hit 1.0000 while concept hit 0.5000
    When both searches are measured
    Then the embedding class hit is 1.0000
    And the embedding concept hit is 0.5000

  @measures
  Scenario: the baseline misses both targets
    When both searches are measured
    Then the keyword class hit is 0.2500
    And the keyword concept hit is 0.0500

  @measures
  Scenario: the right class with the wrong concept counts in one column
    The first query aims at okuma, in the class sayac. SY025 is about degisim, in
    the same class. One hit in 40 queries is 0.025.
    Likely cause if it fails: the columns are swapped, or a mention counts as a hit.

    When the first query finds "SY025 BK001 AR002 TR004 BK006", and the others find nothing of their class
    Then the class hit is 0.0250
    And the concept hit is 0.0000

  @measures
  Scenario: second place counts in neither
    Likely cause if it fails: a hit looks past the first result.

    When the first query finds "BK001 SY003 SY005 SY031 SY067", and the others find nothing of their class
    Then the class hit is 0.0000
    And the concept hit is 0.0000

  @printout @output
  Scenario: the printout keeps the two hits in two columns
    When the program is run
    Then it prints
      """
      kurulum          kesinlik    anma  kavram   sinif
      gomme              0.4600  0.2223  0.5000  1.0000
      """
