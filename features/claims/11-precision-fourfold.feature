@claim @precision-fourfold @qualified @this-seed
Feature: The embedding raises precision fourfold
  Section: Tablonun Okunması

  The ratio is right for the table, and too modest for the mechanism: its baseline
  had a lucky tie order.

  Scenario: nearly fourfold as printed, but sevenfold with ties in random order
    When the lesson is measured
    Then the precision ratio is 3.83
    And the ratio in random order is 7.10

  Scenario: a typical seed gives between five and six
    When the lesson is measured at seeds 1 to 100
    Then the median precision ratio is 5.69
