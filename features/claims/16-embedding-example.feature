@claim @embedding-example @holds @this-seed @L271
Feature: In the embedding's example, the second result carries the target concept
  It does. But the lesson puts the keyword example's places down to a tie, and
  does not say that these are tied too.

  @criterion
  Scenario: the target is second
    When the lesson is measured
    Then the claim is true if
      | the figure               | is      | the limit |
      | embedding target's place | exactly | 2         |

  @caveat
  Scenario: those shown score the same, so only document order puts it second
    When the lesson is measured
    Then the embedding scores are 0.82065 0.82065 0.82065
