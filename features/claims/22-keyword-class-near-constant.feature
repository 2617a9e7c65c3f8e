@claim @keyword-class-near-constant @holds @this-seed @L279
Feature: Keyword search's class hit is close to that of always naming one class
  Many of the queries are about meters (sayac).

  @criterion
  Scenario: always naming some class comes as close
    Think of a search that answers every query with a document of one class. The
    figure is how far keyword search's class hit is from that of the nearest such
    search.

    When the lesson is measured
    Then the claim is true if
      | the figure                                    | is      | the limit |
      | keyword distance from always naming one class | at most | 0.05      |

  Scenario: always naming sayac scores exactly as much
    When the lesson is measured
    Then the keyword class hit is 0.2500
    And the class hit of always sayac is 0.2500

  @seeds
  Scenario: at a typical seed, keyword search does better than that
    When the lesson is measured at seeds 1 to 100
    Then the mean keyword class hit is 0.3728
    And the mean class hit of always ariza is 0.25225
