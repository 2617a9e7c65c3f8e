@claim @needs-both-languages @holds @mechanism
Feature: The result assumes an embedder that knows the query language
  Section: Sonraki Adım

  The lesson's code has such a variant (alan=False), and leaves it unused.

  Scenario: without the query language, it falls to about chance
    Given an embedder that does not know the query language
    When the lesson is measured
    Then the embedding precision is 0.0650
    And the chance precision is 0.0541

  Scenario: the other measures fall with it
    Given an embedder that does not know the query language
    When the lesson is measured
    Then the figures are
      | search    | recall | concept hit | class hit |
      | embedding | 0.0316 | 0.0500      | 0.2500    |

  Scenario: it does at other seeds too
    Given an embedder that does not know the query language
    When the lesson is measured at seeds 1 to 10
    Then the mean embedding precision is 0.0490
    And the mean chance precision is 0.0547
