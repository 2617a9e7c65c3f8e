@comparison
Feature: A reproduction behaves as the lesson's code does
  The rules' scenarios teach the mistakes that have a name. These catch the rest.
  They put the same seeded calls to a reproduction and to the reference: awkward
  texts, and other seeds, dimensions and k. A text on which the two differ is cut
  down for as long as they still do. The notes at the end of each rule say which
  of these hold a port to it, and on what inputs.

  @GM1 @generator @id-same-draws
  Scenario: draws agree, bit for bit, on seeds of any width
    When the subject and the reference are asked for the same draws
    Then no answer differs

  @GM1 @generator @id-same-choices
  Scenario: weighted choices agree on any weights
    When the subject and the reference are asked for the same weighted choices
    Then no answer differs

  @GM1 @corpus @id-same-corpora
  Scenario: every document agrees, at other seeds too
    When the subject and the reference are asked for the same corpora
    Then no answer differs

  @GM1 @queries @id-same-queries
  Scenario: every query agrees, at other seeds too
    When the subject and the reference are asked for the same queries
    Then no answer differs

  @GM2 @tokens @id-same-tokens
  Scenario: tokens agree on awkward texts
    When the subject and the reference are asked for the same tokens
    Then no answer differs

  @GM3 @embedding @id-same-vectors
  Scenario: vectors agree on awkward texts, in and out of domain
    When the subject and the reference are asked for the same embeddings
    Then no answer differs

  @GM5 @ranking @id-same-cuts
  Scenario: similarities and cuts agree on any scores
    When the subject and the reference are asked for the same scores and cuts
    Then no answer differs

  @GM5 @ranking @id-same-searches
  Scenario: both searches agree on the queries and on awkward texts
    When the subject and the reference are asked for the same searches
    Then no answer differs

  @GM7 @measures @id-same-measures
  Scenario: the measures agree on any rankings
    When the subject and the reference are asked for the same measures
    Then no answer differs

  @GM10 @cost @id-same-cost
  Scenario: the cost agrees at other constants
    When the subject and the reference are asked for the same costs
    Then no answer differs

  @GM1 @printout @id-same-printouts
  Scenario: every printed figure agrees at other constants
    When the subject and the reference are asked for the same printouts
    Then no answer differs
