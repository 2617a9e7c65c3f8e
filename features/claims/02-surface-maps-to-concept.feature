@claim @surface-maps-to-concept @qualified @mechanism @L8
Feature: The embedding turns a surface into its concept
  It looks for the surface's letters, and knows nothing of meaning. So it finds
  concepts that are not meant, and misses a surface that is spelt another way.

  @criterion
  Scenario: every surface gives its concept, but one gives a second as well
    Each surface is embedded by itself. It misses if its own concept gets no weight.

    When the lesson is measured
    Then the claim is true if
      | the figure                             | is      | the limit |
      | surfaces that miss their concept       | exactly | 0         |
      | surfaces that give another concept too | exactly | 0         |

  Scenario: it matches letters, and one surface lies inside another
    "ne zaman gelir" is the end of "gorevli ne zaman gelir".

    When the lesson is measured
    Then the queries with one concept are 38
    And the queries with two concepts are 2

  Scenario: in Turkish letters, a surface is nothing at all
    When "kademe eşiği" is embedded
    Then the length is 0

  Scenario: the search then hands back the first documents
    When embedding search looks for "kademe eşiği"
    Then the results are "BK001 AR002 SY003 TR004 SY005"
