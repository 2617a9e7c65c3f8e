@claim @needs-both-languages @holds @mechanism @L294
Feature: The result assumes an embedder that knows the query language
  The lesson's code has such a variant (alan=False), and leaves it unused.

  @criterion
  Scenario: one that does not know it loses most of the precision
    The figure is its precision, divided by that of the lesson's embedder.

    When the lesson is measured
    Then the claim is true if
      | the figure                                     | is    | the limit |
      | out-of-domain share of the embedding precision | below | 0.5       |

  Scenario: without the query language, it falls to about chance
    When the lesson is measured
    Then the out-of-domain precision is 0.0650
    And the chance precision is 0.0541

  Scenario: the other measures fall with it
    When the lesson is measured
    Then the figures are
      | search        | recall | concept hit | class hit |
      | out-of-domain | 0.0316 | 0.0500      | 0.2500    |

  @seeds
  Scenario: it does at other seeds too
    When the lesson is measured at seeds 1 to 10
    Then the mean out-of-domain precision is 0.0490
    And the mean chance precision is 0.0547
