@GM4
Feature: GM4. The same text always gets the same vector
  A model that writes text may answer one prompt in two ways. The embedding is
  deterministic (belirlenmiş): it keeps no memory and draws no new numbers, so a
  vector stored yesterday can be compared with one made today. The promise holds
  for one embedder. Change its seed, and the stored vectors mean nothing.

  @embedding
  Scenario: a second call gives the same bits
    Likely cause if it fails: the embedder keeps state between calls, or adds noise.

    When "nasil kaydediliyor form" is embedded, then other texts, then the same again
    Then the number of identical coordinates is 32

  @embedding
  Scenario: another process gives the same bits
    Likely cause if it fails: vectors depend on hash(), the order of a set, the
    random module or the clock.

    When the vectors are built again in a new, isolated process
    Then the number of identical vectors is 200

  @embedding
  Scenario: in one dimension, a vector is only a sign
    The first concept's row starts with 0.2347. Scaled to length 1, that is +1.

    Given the embedder is asked for dimension 1
    When "kademe esigi" is embedded
    Then the vector is +1.000

  @embedding
  Scenario: another seed is another embedder
    Likely cause if it fails: the projection does not follow TOHUM.

    Given the seed is 7
    When "nereden ogrenirim not" is embedded
    Then the first six coordinates are +0.043 +0.165 -0.230 +0.301 +0.303 +0.142

  @printout @output
  Scenario: the printout reports the second call
    When the program is run
    Then it prints
      """
      gomme 32 boyut , ikinci cagri ayni vektor : True
      """
