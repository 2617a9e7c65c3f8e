@claim @projection-compresses @refuted @mechanism @L9
Feature: The projection is a compression
  A compression makes fewer numbers, and loses something. This projection makes
  more, and can be undone: solving for the twenty weights gives them back, up to
  the scale that length 1 takes away.

  @criterion
  Scenario: it makes more numbers than it is given
    The numbers in are the concepts' weights, which the projection is given. The
    numbers out are the coordinates of the vector that it makes.

    When the lesson is measured
    Then the claim is true if
      | the figure  | is    | the limit  |
      | numbers out | below | numbers in |

  Scenario: every concept vector can be recovered
    A concept vector is a document's list of weights. It is recovered if undoing the
    projection gives it back, up to its scale.

    When the lesson is measured
    Then the numbers in are 20
    And the numbers out are 32
    And the concept vectors recovered are 200

  @seeds
  Scenario: it has full rank at every seed
    The rank is how many of the projection's rows are independent. If all are,
    different weights give different sums. The experiment is repeated in the world
    of each seed, and the lowest value is kept.

    When the lesson is measured at seeds 1 to 100
    Then the lowest rank of the projection is 20

  Scenario Outline: at <dim> dimensions, <outcome>
    Given the dimension is <dim>
    When the lesson is measured
    Then the concept vectors recovered are <recovered>

    Examples:
      | dim | outcome                | recovered |
      | 20  | it still loses nothing | 200       |
      | 19  | it does compress       | 0         |
