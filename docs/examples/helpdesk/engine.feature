Feature: Results and vectors that are made elsewhere
  The run and the vectors here are made up, to show the forms.

  Scenario: the production engine puts a fully relevant article first
    Given the judgements "judgements.txt"
    And the lowest relevant grade is 2
    And the run "production.txt"
    And results with the query's own id are left out
    And k is 2
    And the tie order "trec"
    When the setups are measured
    Then the production concept hit is 1.0000

  Scenario: vectors from an API find the right class
    Given the corpus "articles.csv"
    And the queries "questions.csv"
    And the vectors "articles.npy" and "questions.npy"
    When the setups are measured
    Then the embedding class hit is 1.0000
