@claim @keyword-example @holds @this-seed
Feature: The keyword example spans three classes, and a tie puts its target third
  Section: Tablonun Okunması

  The three results are simply the first three documents with the word "form".

  Scenario: they are the first three of a large tie
    When the example query is inspected
    Then the keyword classes are "bakim ariza sayac"
    And the keyword target's place is 3
    And the keyword documents with the top score are 73
