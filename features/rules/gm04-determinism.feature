@GM4
Feature: GM4. The same text always gets the same vector
  A model that writes text may answer one prompt in two ways. The embedding is
  deterministic (belirlenmiş): it keeps no memory and draws no new numbers, so a
  vector stored yesterday can be compared with one made today. The promise holds
  for one embedder. Change its seed, and the stored vectors mean nothing.

  @embedding @id-second-call
  Scenario: a second call gives the same bits
    When "nasil kaydediliyor form" is embedded
    Then "nasil kaydediliyor su kacagi" gets another vector
    But "nasil kaydediliyor form" gets exactly the same vector

  @embedding @id-isolated-vectors
  Scenario: another process gives the same bits
    When the vectors are built again in a new, isolated process
    Then the number of identical vectors is 200

  @embedding @id-cached-options
  Scenario: what is remembered must not outlast a change of options
    Given the embedder is asked for dimension 2
    When "birim ucret nedir" is embedded
    Then the dimension is 2
    Given the embedder is asked for dimension 3
    When "birim ucret nedir" is embedded
    Then the dimension is 3

  @embedding @id-one-dimension
  Scenario: in one dimension, a vector is only a sign
    The first concept's row starts with a positive number, and scaling leaves only
    its sign.

    Given the embedder is asked for dimension 1
    When "kademe esigi" is embedded
    Then the vector is +1.000

  @embedding @id-other-embedder
  Scenario: another seed is another embedder
    Given the seed is 7
    When "nereden ogrenirim not" is embedded
    Then the first six coordinates are +0.043 +0.165 -0.230 +0.301 +0.303 +0.142

  @printout @output @id-printed-second-call
  Scenario: the printout reports the second call
    It embeds the first query twice, and prints the dimension and whether the two
    vectors are equal.

    When the program is run
    Then it prints
      """
      gomme 32 boyut , ikinci cagri ayni vektor : True
      """

  Rule: Notes for a port
    A port's vectors need only be within GM3's tolerance of the reference's. But
    they must equal its own, bit for bit: from one call to the next, and in a second
    copy of the program.

    The comparison "vectors agree on awkward texts, in and out of domain" asks for
    one text under several seeds and dimensions, and of both embedders. A cache must
    keep them all apart.
