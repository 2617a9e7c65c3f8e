@claim @embedding-example @qualified @this-seed
Feature: In the embedding's example, the second result carries the target concept
  Section: Tablonun Okunması

  It does. But the lesson puts the keyword example's places down to a tie, and
  does not say that these are tied too.

  Scenario: all three score the same, so only document order puts it second
    When the example query is inspected
    Then the embedding target's place is 2
    And the embedding scores are 0.82065 0.82065 0.82065
