@claim @no-word-bridge @qualified @this-seed @L190
Feature: No word links the example query to its documents
  That is so for the concept's surfaces. But the query, "nasil kaydediliyor form",
  ends in a filler word, and documents use the same fillers.

  @criterion
  Scenario: the concept's surfaces share no token, but the filler word is a link
    A relevant document is linked to the example if the two share a token.

    When the lesson is measured
    Then the claim is true if
      | the figure                               | is      | the limit |
      | number of shared tokens                  | exactly | 0         |
      | relevant documents linked to the example | exactly | 0         |

  Scenario: the filler word links it to some of them
    When the lesson is measured
    Then the relevant documents are 11
    And the relevant documents linked to the example are 4
    And the tokens that they share are "form"

  Scenario: the surfaces themselves share nothing
    When the two surfaces of each concept are tokenised
    Then the number of shared tokens is 0
