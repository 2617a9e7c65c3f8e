@claim @class-hit-perfect @holds @this-seed
Feature: The embedding's first result has the right class for all 40 queries
  Section: İki Sütunun Niçin Ayrı Durduğu

  No tie order can spoil it. Another seed can, for a random projection may put
  concepts of different classes close together.

  Scenario: it has, in every tie order
    When the lesson is measured
    Then the worst embedding class hit is 1.0000

  Scenario: nearly half of the seeds fall a little short
    When the lesson is measured at seeds 1 to 100
    Then the seeds with a perfect class hit are 55
    And the mean embedding class hit is 0.9735
