@claim @deterministic @holds @mechanism @L10
Feature: The same text always gives the same vector
  The lesson shows two calls in one run. A stored vector has to outlive the run.

  @criterion
  Scenario: every vector is the same in another process, with another hash seed
    When the vectors are built again in a new, isolated process
    Then the claim is true if
      | the figure                  | is      | the limit         |
      | number of identical vectors | exactly | number of vectors |

  Scenario: that is one for each document
    When the vectors are built again in a new, isolated process
    Then the number of identical vectors is 200
