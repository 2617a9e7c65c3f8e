@GM5
Feature: GM5. Keyword search is the baseline, and order breaks ties
  Keyword search (anahtar sözcük araması) gives a document one point for each
  distinct token of the query that it contains. It is the baseline (taban) that
  the embedding has to beat. Scores this small tie often, and a tie (eşitlik)
  goes to the document that comes earlier in the corpus. Embedding search
  (gömme araması) ranks by similarity instead, and breaks ties the same way.

  @ranking
  Scenario: the higher score comes first
    Documents are numbered from 0.
    Likely cause if it fails: the sort runs upwards, or does not keep five results.

    When the documents score 1 5 3 4 2, and all the others 0
    Then the results are 1 3 2 4 0

  @ranking
  Scenario: the earlier document wins a tie
    Likely cause if it fails: the sort is unstable or reversed, or ties are broken
    by something else, such as the document's code.

    When the documents score 1 2 1 2 1 1 2 1, and all the others 1
    Then the results are 1 3 6 0 2

  @ranking
  Scenario: no score is too low to be returned
    Likely cause if it fails: scores of 0 or less are dropped, or lose their sign.

    When the documents score -0.5 0 0.25, and all the others -1
    Then the results are 2 1 0 3 4

  @ranking
  Scenario: when every document matches, the first five win
    Every title ends with this word. SY005 has it nine times and BK001 once.
    Likely cause if it fails: occurrences in the document count, scores are scaled
    by its length, titles are left out, or ties do not go by order.

    When keyword search looks for "yordami"
    Then the results are "BK001 AR002 SY003 TR004 SY005"

  @ranking
  Scenario: two shared tokens beat one
    Likely cause if it fails: the score is not the number of shared tokens.

    When keyword search looks for "form vana"
    Then the results are "BK001 BK010 BK030 BK047 BK081"

  @ranking
  Scenario: a repeated query token counts once
    Likely cause if it fails: the query's tokens are counted as a list, not a set.

    When keyword search looks for "vana vana vana ariza kodu"
    Then the results are "AR002 AR013 AR015 AR017 AR018"

  @ranking
  Scenario: embedding search breaks ties by order too
    The first four have one vector between them, and all score 0.82065.
    Likely cause if it fails: ties do not go by order, or the score is not the
    similarity of gom(query) with VEKTOR.

    When embedding search looks for "nasil kaydediliyor form"
    Then the results are "SY025 SY031 SY035 SY075 SY045"

  @ranking
  Scenario: a query that means nothing still gets five documents
    Its vector is zero, so all 200 documents tie at 0.
    Likely cause if it fails: the search divides by the query's length
    (ZeroDivisionError), or gives up on an empty vector.

    When embedding search looks for "merhaba"
    Then the results are "BK001 AR002 SY003 TR004 SY005"

  @printout @output
  Scenario: on average, 59.5 documents share the top keyword score
    When the program is run
    Then it prints
      """
      anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : 59.5
      sorgu : nasil kaydediliyor form  (kavram okuma)
        anahtar sozcuk BK001/filtre AR002/basinc SY003/okuma
        gomme          SY025/degisim SY031/okuma SY035/degisim
      """
