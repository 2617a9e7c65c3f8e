@claim @gap-is-not-noise @holds @mechanism @L22
Feature: The two searches differ by more than noise
  Noise would change sides from one world to the next. The precision ratio is the
  embedding's precision over the keyword search's.

  @criterion
  Scenario: a fair coin would almost never give so lopsided a score
    On each query, the search with the higher precision wins. If neither were
    better, the wins would fall as a coin's tosses do. The figure is the chance of a
    score at least as uneven as this one.

    When the lesson is measured
    Then the claim is true if
      | the figure                    | is      | the limit |
      | chance of so lopsided a score | at most | 0.05      |

  @seeds
  Scenario: the embedding wins by far at every one of 100 seeds
    When the lesson is measured at seeds 1 to 100
    Then the lowest precision ratio is 2.81

  Scenario: at the lesson's seed, it wins query by query
    When the lesson is measured
    Then the embedding wins are 32
    And the draws are 6
    And the embedding losses are 2
