@claim @deterministic @holds @mechanism
Feature: The same text always gives the same vector
  Section: GM4

  The lesson shows two calls in one run. A stored vector has to outlive the run.

  Scenario: so it does in another process, with another hash seed
    When the vectors are built again in a new, isolated process
    Then the number of identical vectors is 200
