@claim @misses-stay-in-class @holds @this-seed
Feature: When the embedding's first result is wrong, it is still of the right class
  Section: İki Sütunun Niçin Ayrı Durduğu

  This is why the lesson warns that a wrong result will not look off topic.

  Scenario: every miss is
    When the lesson is measured
    Then the embedding misses are 20
    And the embedding misses in the right class are 20

  Scenario: at other seeds, about one miss leaves the class
    When the lesson is measured at seeds 1 to 100
    Then the mean embedding misses are 15.62
    And the mean embedding misses in the right class are 14.56
