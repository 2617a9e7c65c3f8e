@GM6
Feature: GM6. Relevant means the same main concept, and five are fetched
  Every document has one main concept (ana kavram), and every query aims at one.
  A document is relevant (ilgili) when the two are the same; to mention the
  concept in passing is not enough. Each search returns k results, and k is 5.
  Only the measures know what a query aims at. A search gets its text alone.

  @ranking
  Scenario: the lesson's k is 5
    Likely cause if it fails: K is mistyped, or is changed further down.

    When k is read
    Then the constant is 5

  @ranking
  Scenario Outline: <search> search returns k results
    Likely cause if it fails: a literal 5 stands where K should.

    Given k is 3
    When <search> search looks for "nasil kaydediliyor form"
    Then the number of results is 3

    Examples:
      | search    |
      | keyword   |
      | embedding |

  @corpus
  Scenario: a document has one main concept, and mentions others
    When the corpus is built
    Then the first main concept is "filtre"
    And the first mentions are "filtre filtre kalib periyot filtre vana"

  @measures
  Scenario: only the main concept makes a document relevant
    The first query aims at okuma, the main concept of SY003. The other four only
    mention it. One hit in 40 × 5 results is 0.005.
    Likely cause if it fails: relevance goes by mention or by class, or the sum is
    not divided by the 40 queries.

    When the first query finds "SY003 SY025 SY035 SY075 SY045", and the others find nothing of their class
    Then the precision is 0.0050

  @measures @output
  Scenario: a query has 10.825 relevant documents, so recall has a ceiling
    Five results cannot hold eleven documents. The ceiling (anma tavanı) is the
    mean over the queries of min(k, relevant) / relevant.

    When the program is run
    Then it prints
      """
      40 sorgu , k=5 , sorgu basina ilgili belge 10.825 , anma tavani 0.4904
      """
