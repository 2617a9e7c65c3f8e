Feature: The help desk's search stays good
  Customers are shown two articles for a question.

  Background:
    Given the corpus "articles.csv"
    And the queries "questions.csv"
    And k is 2

  Scenario: most questions get the right article first
    When the setups are measured
    Then the bm25 concept hit is at least 0.8
    And the bm25 recall is at least 0.8 in every tie order

  Scenario: searching the text is worth more than searching the titles
    When the setups are measured
    Then bm25 beats titles on concept hit

  Scenario: a leak is never missed
    When the setups are measured
    Then bm25 finds "leak" first for the query "water is running down the street"

  Scenario: it may get better, but not worse
    When the setups are measured
    Then bm25 is not worse than the baseline by more than 0.01

  Scenario: it stays cheap
    When the setups are measured
    Then bm25 costs at most 40 comparisons

  Scenario: nothing moves unnoticed
    When the setups are measured
    Then the figures match the pinned baseline
