@claim @keyword-example @holds @this-seed @L271
Feature: The keyword example spans three classes, and a tie puts its target third
  Its results are simply the first documents with the word "form".

  @criterion
  Scenario: its classes differ, and the target is last of those shown, in a tie
    The target is the first result that has the query's concept. The classes are
    those of the results that the lesson prints.

    When the lesson is measured
    Then the claim is true if
      | the figure                           | is       | the limit |
      | number of keyword classes            | exactly  | 3         |
      | keyword target's place               | exactly  | 3         |
      | keyword documents with the top score | at least | 3         |

  Scenario: they are the first of a large tie
    When the lesson is measured
    Then the keyword classes are "bakim ariza sayac"
    And the keyword target's place is 3
    And the keyword documents with the top score are 73
