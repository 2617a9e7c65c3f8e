@GM6
Feature: GM6. Relevant means the same main concept, and five are fetched
  Every document has one main concept (ana kavram), and every query aims at one.
  A document is relevant (ilgili) when the two are the same; to mention the
  concept in passing is not enough. Each search returns k results, and k is 5.
  Only the measures know what a query aims at. A search gets its text alone.

  @ranking @constant @id-k
  Scenario: the lesson's k is 5
    When k is read
    Then the constant is 5

  @ranking @id-k-results
  Scenario Outline: <search> search returns k results
    Given k is 3
    When <search> search looks for "nasil kaydediliyor form"
    Then the number of results is 3

    Examples:
      | search    |
      | keyword   |
      | embedding |

  @corpus @id-mentions
  Scenario: a document has one main concept, and mentions others
    When the corpus is built
    Then the document 1 concept is "filtre"
    And the document 1 mentions are "filtre filtre kalib periyot filtre vana"

  @measures @id-relevance
  Scenario: only the main concept makes a document relevant
    All are of the query's class, and only A is relevant.

    Given the documents
      | code | concept | mentions |
      | A    | okuma   |          |
      | B    | degisim | okuma    |
      | C    | degisim | okuma    |
      | D    | degisim |          |
      | E    | endeks  |          |
    When the queries find
      | concept | results   |
      | okuma   | A B C D E |
    Then the precision is 0.2

  @printout @output @id-printed-ceiling
  Scenario: a query has 10.825 relevant documents, so recall has a ceiling
    That is a mean over the queries, and more than k results can hold. The ceiling
    (anma tavanı) is the mean over the queries of min(k, relevant) / relevant.

    When the program is run
    Then it prints
      """
      40 sorgu , k=5 , sorgu basina ilgili belge 10.825 , anma tavani 0.4904
      """

  Rule: Notes for a port
    A query's relevant documents are counted in the whole corpus. There is always at
    least one, for the query took its concept from a document.

    The comparison "the measures agree on any rankings" mixes relevant results with
    others of the query's class, which may mention its concept.

    The comparison "every printed figure agrees at other constants" reads the
    ceiling, also where k is more than there are documents.
