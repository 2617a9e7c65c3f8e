@claim @no-majority-class @holds @mechanism
Feature: No class is a majority of the corpus
  Section: Kurgu Dağarcık ve Kavram Ekseni

  If one were, naming it every time would pass for a good class hit.

  Scenario: the largest class is about a quarter
    When the lesson is measured
    Then the size of the largest class is 52
    And the number of documents is 200

  Scenario: at no seed does it come near a half
    When the lesson is measured at seeds 1 to 100
    Then the highest size of the largest class is 65
