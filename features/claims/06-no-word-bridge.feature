@claim @no-word-bridge @qualified @this-seed
Feature: No word links the example query to its documents
  Section: Kurgu Dağarcık ve Kavram Ekseni

  That is so for the concept's surfaces. But the query, "nasil kaydediliyor form",
  ends in a filler word, and documents use the same fillers.

  Scenario: the filler word links it to some of them
    When the example query is inspected
    Then the relevant documents are 11
    And the ones that share a token with it are 4
    And the tokens that they share are "form"

  Scenario: the surfaces themselves share nothing
    When the tokens of "nasil kaydediliyor" and "okuma yordami" are compared
    Then the shared tokens are "nothing"
