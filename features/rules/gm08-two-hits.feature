@GM8
Feature: GM8. The class is the easy target, the concept the hard one
  Two measures look at the first result alone. Class hit (sınıf isabeti) asks
  whether it is in the right one of five classes. Concept hit (kavram isabeti)
  asks whether it has the right one of twenty concepts. Each is the share of
  the queries that hit. They stand in two columns, because either alone would
  mislead: a document of the right class and the wrong concept looks like an
  answer, and is not.

  @measures @id-class-only
  Scenario: the right class with the wrong concept counts in one column
    Both okuma and degisim are of the class sayac. A mention is no hit.

    Given the documents
      | code | concept | mentions |
      | A    | okuma   |          |
      | B    | degisim | okuma    |
    When the queries find
      | concept | results |
      | okuma   | B       |
    Then the class hit is 1
    And the concept hit is 0

  @measures @id-second-place
  Scenario: second place counts in neither
    Given the documents
      | code | concept |
      | A    | okuma   |
      | B    | vana    |
    When the queries find
      | concept | results |
      | okuma   | B A     |
    Then the class hit is 0
    And the concept hit is 0

  @measures @id-embedding-hits
  Scenario: class hit 1.0000 while concept hit 0.5000
    When both searches are measured
    Then the embedding class hit is 1.0000
    And the embedding concept hit is 0.5000

  @measures @id-keyword-hits
  Scenario: the baseline misses both targets
    When both searches are measured
    Then the keyword class hit is 0.2500
    And the keyword concept hit is 0.0500

  @printout @output @id-printed-hits
  Scenario: the printout keeps the two hits in two columns
    When the program is run
    Then it prints
      """
      kurulum          kesinlik    anma  kavram   sinif
      gomme              0.4600  0.2223  0.5000  1.0000
      """

  Rule: Notes for a port
    A ranking is never empty, so there is always a first result. The hits are
    averaged as GM7's measures are, and have their tolerance.

    The comparison "the measures agree on any rankings" reads both hits, on the
    rankings of GM7's notes. Their first result may be relevant, only of the right
    class, or neither.
