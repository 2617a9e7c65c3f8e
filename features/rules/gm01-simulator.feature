@GM1
Feature: GM1. Everything is simulated, from one seed
  The lesson calls no model and reads no file. Its corpus (dağarcık), queries
  (sorgu) and embedder all come from a simulator (benzetici), whose only source
  of chance is a small generator (üreteç) started from the seed (tohum). So one
  seed is one world, on any machine and on any day, and every figure that
  follows is a fact about that world.

  @generator
  Scenario: the lesson's seed is 20260218
    Likely cause if it fails: TOHUM is mistyped, or is changed further down.

    When the seed is read
    Then the constant is 20260218

  @generator
  Scenario: the first draw from 0 can be worked out by hand
    Scrambling leaves 0 as it is. One step makes the state 0 × 1664525 +
    1013904223, and a draw is the state divided by 2³².
    Likely cause if it fails: a constant of the step is mistyped, the state is
    not kept to 32 bits, or a draw is taken before the step.

    When a generator starts from 0
    Then the first draws are 0.236068 0.278567 0.819534

  @generator
  Scenario: a draw is exactly the state over 2³²
    Likely cause if it fails: the state is divided by 2³² − 1 (the mask), the
    draw is rounded, or a second generator goes on where the first stopped.

    When a generator starts from 0
    Then the first state is 1013904223

  @generator
  Scenario: the seed is scrambled before the first draw
    Likely cause if it fails: a shift or multiplier of the scrambling is wrong, or
    a product loses digits in floating point or is taken as signed.

    When a generator starts from 20260218
    Then the first draws are 0.969539 0.624135 0.750023

  @generator
  Scenario: a seed may be wider than 32 bits
    Cut to 32 bits, 2³² would be 0. The projection's seeds are this wide.
    Likely cause if it fails: the seed is cut to 32 bits before it is scrambled,
    as JavaScript's ^ and >> do. Use a wider integer, such as BigInt.

    When a generator starts from 4294967296
    Then the first draws are 0.307812 0.125387 0.403500

  @generator
  Scenario: generators do not disturb each other
    Likely cause if it fails: all generators share one state.

    When generators from 0 and 1 take turns
    Then the draws of one are 0.236068 0.278567
    And the draws of the other are 0.482406 0.388959

  @generator
  Scenario Outline: a weighted choice <case>
    The choice (ayrık) is the first place, from 0, whose running total passes the draw.
    Likely cause if it fails: <mistake>.

    When a draw of <draw> chooses among the weights <weights>
    Then the chosen place is <place>

    Examples:
      | case                   | draw | weights       | place | mistake                                         |
      | follows the total      | 0.6  | 0.5 0.25 0.25 | 1     | the weights are not added up                    |
      | moves on at a boundary | 0.5  | 0.5 0.25 0.25 | 1     | the comparison is <= instead of <               |
      | does not rescale       | 0.3  | 0.25 0.25     | 1     | the weights are scaled to add up to 1           |
      | ends at the last place | 0.9  | 0.25 0.25     | 1     | a draw past the total has no place (IndexError) |

  @corpus
  Scenario: the lesson's corpus has 200 documents in five classes
    When the corpus is built
    Then the number of documents is 200
    And the class sizes are 52 46 39 32 31
    And the first codes are "BK001 AR002 SY003"

  @queries
  Scenario: the lesson asks 40 queries
    A query is a concept in the customers' words, and one filler word.

    When the queries are built
    Then the number of queries is 40
    And the query 1 text is "nasil kaydediliyor form"

  @corpus
  Scenario: one seed gives one world, with no network or clock
    The new process has another hash seed and time zone. Python code also finds
    the network cut and the clock moved by decades; a command cannot be made to.
    Likely cause if it fails: the corpus depends on hash(), the order of a set,
    the random module, the clock or the network.

    When the documents are built again in a new, isolated process
    Then the number of identical documents is 200

  @corpus
  Scenario: another seed gives another world
    Given the seed is 7
    When the corpus is built
    Then the number of paragraphs is 716
    And the class sizes are 47 46 36 36 35

  @printout @output
  Scenario: the printout describes the world
    When the program is run
    Then it prints
      """
      dagarcik: 200 belge , 693 paragraf , 20 kavram , 5 sinif
      sinif dagilimi: tarife 52 , ariza 46 , sayac 39 , kesinti 32 , bakim 31
      sorgu       : nasil kaydediliyor form  -> kavram okuma , sinif sayac
      """

  @printout
  Scenario: the printout follows the constants
    Likely cause if it fails: figures are typed in, or worked out from the
    lesson's constants, instead of computed from this run.

    Given the seed is 7
    And the dimension is 8
    And k is 3
    When the program is run
    Then it prints
      """
      dagarcik: 200 belge , 716 paragraf , 20 kavram , 5 sinif
      40 sorgu , k=3 , sorgu basina ilgili belge 11.550 , anma tavani 0.3042
      bedel: 120 getirilen parca , 8000 karsilastirma , 240 gomme cagrisi , 1600 saklanan sayi
      anahtar sozcuk     0.0750  0.0224  0.1750  0.4250
      gomme              0.4333  0.1212  0.6000  0.9250
      """
