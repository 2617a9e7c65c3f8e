@GM3
Feature: GM3. An embedding is made in two steps
  First the text becomes twenty numbers, one for each concept: a point for each
  of the concept's surfaces that occurs in it. Then a fixed random matrix
  projects (izdüşüm) those numbers to the dimension (boyut), which is 32, and the
  vector is scaled to length 1. The dot product of two such vectors is the
  cosine of their angle (açı benzerliği).

  @embedding @constant @id-dimension
  Scenario: the lesson's dimension is 32
    When the dimension is read
    Then the constant is 32

  @embedding @id-unit-length
  Scenario: a vector has length 1
    When "kademe esigi" is embedded
    Then the dimension is 32
    And the length is 1.0000

  @embedding @id-projection
  Scenario: each concept has a row of the projection
    Concept c, numbered from 0 in GM2's order, has a generator started from seed xor
    ((c + 1) × 2654435761). Its row is:

        2 × draw − 1, for each of its first 64 draws

    A text's vector is the sum of the rows, each times its concept's weight.
    Coordinate j, numbered from 0, comes from column j mod 64. The sum is then
    divided by its length, unless that is zero.

    When "nasil kaydediliyor form" is embedded
    Then the first six coordinates are -0.018 -0.155 -0.145 -0.101 +0.243 +0.028

  @embedding @id-two-dimensions
  Scenario: two dimensions can be worked out by hand
    First step: the text holds a surface of the first concept, and of no other. So
    that concept's weight is one, and all the others are zero. Second step: the
    weighted sum of the rows is then just that concept's row.

    The first concept's generator draws 0.61734 and 0.45897. Twice each, less 1, is
    0.2347 and −0.0821, and that vector is 0.2486 long. It is scaled after it is
    cut to the dimension, not before.

    Given the embedder is asked for dimension 2
    When "kademe esigi yordami" is embedded
    Then the vector is +0.944 -0.330

  @embedding @id-other-dimension
  Scenario: the dimension follows its constant
    Given the dimension is 8
    When "kademe esigi" is embedded
    Then the dimension is 8

  @embedding @id-past-64
  Scenario: past 64 dimensions, the coordinates repeat
    Given the embedder is asked for dimension 66
    When "kademe esigi icin" is embedded
    Then the coordinates past 64 are +0.053 -0.019

  @embedding @id-zero-vector
  Scenario: a text without a concept is the zero vector
    When "merhaba" is embedded
    Then the dimension is 32
    And the length is 0

  @embedding @id-surfaces
  Scenario Outline: <case>
    A concept's weight is a point for its surface in documents, and a point for
    its surface in queries. A surface counts if its characters stand anywhere in
    the text, once that is in lower case.

    When "<text>" is embedded
    Then "<other text>" gets <which> vector

    Examples:
      | case                           | text                 | other text                         | which    |
      | a repeated surface counts once | su kacagi zayif akis | su kacagi zayif akis su kacagi     | the same |
      | each surface earns a point     | su kacagi zayif akis | su kacagi zayif akis hat sizintisi | another  |
      | a surface may lie inside words | su kacagi            | busu kacagindan                    | the same |
      | letter case does not matter    | su kacagi            | SU KACAGI                          | the same |
      | spelling does matter           | su kacagi            | su kaçağı                          | another  |
      | so does spacing                | su kacagi            | su  kacagi                         | another  |
      | filler words add nothing       | su kacagi            | su kacagi form                     | the same |

  @embedding @id-hidden-surface
  Scenario: one surface can hide inside another
    This is ekip's surface in queries, "when will the crew come". It ends with
    geridonus's, "when will it come", so both concepts get a point.

    When "gorevli ne zaman gelir" is embedded
    Then "saha ekibi yeniden verme" gets the same vector

  @embedding @id-out-of-domain
  Scenario: an out-of-domain embedder is blind to query surfaces
    This is the variant that the lesson keeps for its sequel (alan dışı). Only
    surfaces in documents earn a point.

    Given an embedder that does not know the query language
    When "hangi dilimdeyim acaba" is embedded
    Then the length is 0

  @embedding @id-blur
  Scenario: out of domain, each filler word blurs every concept
    Split the lower-case text at the space character alone. Count how many different
    filler words of GM1's are among the pieces. That many times 0.05 is added to the
    weight of every concept, on top of its point.

    Given an embedder that does not know the query language
    And the embedder is asked for dimension 2
    When "kademe esigi form onay form notlar" is embedded
    Then the vector is +0.597 +0.802

  @ranking @id-dot-product
  Scenario: similarity is the dot product
    Multiply place by place, and add. Nothing is divided, for embeddings are already
    of unit length.

    When the vectors (3, 4) and (0.5, -1) are compared
    Then the similarity is -2.5000

  @printout @output @id-printed-coordinates
  Scenario: the printout shows the example's coordinates
    They are the first query's, with their signs.

    When the program is run
    Then it prints
      """
      ilk alti koordinat : -0.018 -0.155 -0.145 -0.101 +0.243 +0.028
      """

  Rule: Notes for a port
    The product that starts a row's generator is not cut short, and neither is its
    xor with the seed. Lower case is as in GM2's notes.

    A weight, a coordinate or a similarity may be off by 0.00001. So the order of
    adding is free, and single precision will do. The reference adds the rows in
    GM2's order, and a dot product from the left.

    A printed coordinate has its sign even if it rounds to zero. A vector that is
    too short to fill the line shows all it has.

    The comparison "vectors agree on awkward texts, in and out of domain" embeds
    every surface, and texts like those of GM2's notes, in dimensions up to 130. It
    reads the stored vectors at the other constants too, and the concepts' weights
    if the port offers them.

    The comparison "similarities and cuts agree on any scores" takes dot products of
    short and long vectors that are not of unit length.
