@claim @projection-compresses @refuted @mechanism
Feature: The projection is a compression
  Section: GM3

  A compression makes fewer numbers, and loses something. This projection makes
  more, and can be undone: solving for the twenty weights gives them back, up to
  the scale that length 1 takes away.

  Scenario: it makes more numbers, and every concept vector can be recovered
    When the vectors are inspected
    Then the numbers in are 20
    And the numbers out are 32
    And the concept vectors recovered are 200

  Scenario: it has full rank at every seed
    When the lesson is measured at seeds 1 to 100
    Then the lowest rank of the projection is 20

  Scenario Outline: at <dim> dimensions, <outcome>
    Given the dimension is <dim>
    When the vectors are inspected
    Then the concept vectors recovered are <recovered>

    Examples:
      | dim | outcome                | recovered |
      | 20  | it still loses nothing | 200       |
      | 19  | it does compress       | 0         |
