@GM3
Feature: GM3. An embedding is made in two steps
  First the text becomes twenty numbers, one for each concept: a point for each
  of the concept's surfaces that occurs in it. Then a fixed random matrix
  projects (izdüşüm) those numbers to the dimension (boyut), which is 32, and the
  vector is scaled to length 1. The dot product of two such vectors is the
  cosine of their angle (açı benzerliği).

  @embedding
  Scenario: the lesson's dimension is 32
    Likely cause if it fails: BOYUT is mistyped, or is changed further down.

    When the dimension is read
    Then the constant is 32

  @embedding
  Scenario: a vector has length 1
    Likely cause if it fails: the vector is not divided by the square root of its
    sum of squares.

    When "kademe esigi" is embedded
    Then the dimension is 32
    And the length is 1.0000

  @embedding
  Scenario: the lesson's example vector
    Likely cause if it fails: the projection's rows have the wrong seeds or range.
    Row i starts from TOHUM ^ ((i + 1) × 2654435761), which is wider than 32 bits.

    When "nasil kaydediliyor form" is embedded
    Then the first six coordinates are -0.018 -0.155 -0.145 -0.101 +0.243 +0.028

  @embedding
  Scenario: two dimensions can be worked out by hand
    The first concept's generator draws 0.6173 and 0.4590. Twice each, less 1, is
    0.2347 and −0.0821, and that vector is 0.2486 long.
    Likely cause if it fails: the dimension argument is ignored, or the vector is
    cut short after it is scaled.

    Given the embedder is asked for dimension 2
    When "kademe esigi" is embedded
    Then the vector is +0.944 -0.330

  @embedding
  Scenario: the dimension follows its constant
    Likely cause if it fails: a literal 32 stands where BOYUT should.

    Given the dimension is 8
    When "kademe esigi" is embedded
    Then the dimension is 8

  @embedding
  Scenario: past 64 dimensions, the coordinates repeat
    Likely cause if it fails: the projection does not have exactly 64 columns, or
    they are not reused (IndexError).

    Given the embedder is asked for dimension 66
    When "kademe esigi" is embedded
    Then the coordinates past 64 are +0.053 -0.019

  @embedding
  Scenario: a text without a concept is the zero vector
    Likely cause if it fails: a length of 0 is divided by (ZeroDivisionError, or NaN).

    When "merhaba" is embedded
    Then the dimension is 32
    And the length is 0

  @embedding
  Scenario Outline: <case>
    Likely cause if it fails: <mistake>.

    When "<text>" is embedded
    Then "<other text>" gets <which> vector

    Examples:
      | case                           | text                 | other text                         | which    | mistake                                                |
      | a repeated surface counts once | su kacagi zayif akis | su kacagi zayif akis su kacagi     | the same | occurrences are counted, where only presence should be |
      | both surfaces count twice      | su kacagi zayif akis | su kacagi zayif akis hat sizintisi | another  | a concept gets one point at most (or, elif)            |
      | a surface may lie inside words | su kacagi            | busu kacagindan                    | the same | surfaces match only at word boundaries                 |
      | letter case does not matter    | su kacagi            | SU KACAGI                          | the same | the text is not lower-cased                            |
      | spelling does matter           | su kacagi            | su kaçağı                          | another  | Turkish letters are folded to ASCII                    |
      | so does spacing                | su kacagi            | su  kacagi                         | another  | spaces are tidied, or words matched one by one         |
      | filler words add nothing       | su kacagi            | su kacagi form                     | the same | fillers count although the query language is known     |

  @embedding
  Scenario: one surface can hide inside another
    The question about the crew ends with the question about the water's return.
    Likely cause if it fails: matching stops at the first or longest surface.

    When "gorevli ne zaman gelir" is embedded
    Then the vector is a mix of "ekip geridonus"

  @embedding
  Scenario: an out-of-domain embedder is blind to query surfaces
    This is the variant that the lesson keeps for its sequel (alan dışı).
    Likely cause if it fails: the argument alan is ignored or not passed on.

    Given an embedder that does not know the query language
    When "hangi dilimdeyim" is embedded
    Then the length is 0

  @embedding
  Scenario: out of domain, each filler word blurs every concept by 0.05
    Likely cause if it fails: the blur is not 0.05, or is not added once for each
    different filler that stands between spaces.

    Given an embedder that does not know the query language
    And the embedder is asked for dimension 2
    When "kademe esigi form onay form notlar" is embedded
    Then the vector is +0.597 +0.802

  @ranking
  Scenario: similarity is the dot product
    That is 3 × 0.5 + 4 × (−2). Nothing is divided, for embeddings have length 1.
    Likely cause if it fails: aci divides by the lengths, or drops the sign.

    When the vectors (3, 4) and (0.5, -2) are compared
    Then the similarity is -6.5000

  @printout @output
  Scenario: the printout shows the example's coordinates
    When the program is run
    Then it prints
      """
      ilk alti koordinat : -0.018 -0.155 -0.145 -0.101 +0.243 +0.028
      """
