@claim @surface-maps-to-concept @qualified @mechanism
Feature: The embedding turns a surface into its concept
  Section: GM2

  It looks for the surface's letters, and knows nothing of meaning. So it finds
  concepts that are not meant, and misses a surface that is spelt another way.

  Scenario: it matches letters, and one surface lies inside another
    "ne zaman gelir" is the end of "gorevli ne zaman gelir".

    When the surfaces are inspected
    Then the queries with one concept are 38
    And the queries with two concepts are 2

  Scenario: in Turkish letters, a surface is nothing at all
    When "kademe eşiği" is embedded
    Then the length is 0

  Scenario: the search then hands back the first five documents
    When embedding search looks for "kademe eşiği"
    Then the results are "BK001 AR002 SY003 TR004 SY005"
