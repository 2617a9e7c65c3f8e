@GM5
Feature: GM5. Keyword search is the baseline, and order breaks ties
  Keyword search (anahtar sözcük araması) gives a document one point for each
  distinct token of the query that it contains. It is the baseline (taban) that
  the embedding has to beat. Scores this small tie often, and a tie (eşitlik)
  goes to the document that comes earlier in the corpus. Embedding search
  (gömme araması) ranks by similarity instead, and breaks ties the same way.

  @ranking @id-higher-first
  Scenario: the higher score comes first
    Documents are numbered from 0. The best k are kept, or all if there are fewer.

    When the documents score 1 5 3 4 2 0
    Then the results are 1 3 2 4 0

  @ranking @id-earlier-wins
  Scenario: the earlier document wins a tie
    When the documents score 1 2 1 2 1 1 2
    Then the results are 1 3 6 0 2

  @ranking @id-low-scores
  Scenario: no score is too low to be returned
    When the documents score -0.5 0 0.25
    Then the results are 2 1 0

  @ranking @id-small-differences
  Scenario: the smallest difference is no tie
    Scores are compared as they are, and never rounded.

    When the documents score 0.5 0.50002 0.50004
    Then the results are 2 1 0

  @ranking @id-shared-tokens
  Scenario: two shared tokens beat one, and one beats none
    B and D share one token each. They tie, and B comes first because it is earlier.

    Given the documents
      | code | text      |
      | A    | su        |
      | B    | vana      |
      | C    | form vana |
      | D    | form      |
    When keyword search looks for "form vana"
    Then the results are "C B D A"

  @ranking @id-document-repeats
  Scenario: a document earns nothing by repeating a token, or by being short
    Given the documents
      | code | text                 |
      | A    | vana okuma yordami   |
      | B    | yordami yordami vana |
      | C    | yordami              |
    When keyword search looks for "yordami"
    Then the results are "A B C"

  @ranking @id-query-repeats
  Scenario: a repeated query token counts once
    Given the documents
      | code | text       |
      | A    | vana       |
      | B    | ariza kodu |
    When keyword search looks for "vana vana vana ariza kodu"
    Then the results are "B A"

  @ranking @id-embedding-search
  Scenario: embedding search finds the concept, and breaks ties by order too
    A document's score is the similarity of its vector with the query's. Equal
    vectors must get equal scores.

    Given the documents
      | code | text                        |
      | A    | vana kontrolu               |
      | B    | okuma yordami vana kontrolu |
      | C    | vana kontrolu okuma yordami |
      | D    | okuma yordami               |
    When embedding search looks for "nasil kaydediliyor"
    Then the results are "D B C A"

  @ranking @id-empty-query
  Scenario: a query that means nothing still gets documents
    Its vector is zero, so they all tie.

    Given the documents
      | code | text          |
      | A    | vana kontrolu |
      | B    | okuma yordami |
    When embedding search looks for "merhaba"
    Then the results are "A B"

  @ranking @id-example-query
  Scenario Outline: the lesson's example, by <search> search
    When <search> search looks for "nasil kaydediliyor form"
    Then the results are "<results>"

    Examples:
      | search    | results                       |
      | keyword   | BK001 AR002 SY003 TR008 BK010 |
      | embedding | SY025 SY031 SY035 SY075 SY045 |

  @printout @output @id-printed-ties
  Scenario: on average, 59.5 documents share the top keyword score
    The mean is over the queries, and counts in the whole corpus. Then come the
    first query's best 3 results by each search, or all if k is less, each with its
    main concept.

    When the program is run
    Then it prints
      """
      anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : 59.5
      sorgu : nasil kaydediliyor form  (kavram okuma)
        anahtar sozcuk BK001/filtre AR002/basinc SY003/okuma
        gomme          SY025/degisim SY031/okuma SY035/degisim
      """

  Rule: Notes for a port
    A keyword score is a count, and an embedding score is a similarity. A ranking
    must be the reference's, with one exception: a port that gives its scores may
    follow them, if each is within GM3's tolerance of the reference's.

    The comparison "similarities and cuts agree on any scores" gives a score for
    every document: all equal, tied, negative, or very close. It does so at the
    other constants too, where k may be more than there are documents.

    The comparison "both searches agree on the queries and on awkward texts" looks
    for every query, the empty text, and texts like those of GM2's notes. At the
    other constants, it looks for the first few queries.
