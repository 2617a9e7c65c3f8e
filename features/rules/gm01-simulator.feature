@GM1
Feature: GM1. Everything is simulated, from one seed
  The lesson calls no model and reads no file. Its corpus (dağarcık), queries
  (sorgu) and embedder all come from a simulator (benzetici), whose only source
  of chance is a small generator (üreteç) started from the seed (tohum). So one
  seed is one world, on any machine and on any day, and every figure that
  follows is a fact about that world.

  @generator @constant @id-seed
  Scenario: the lesson's seed is 20260218
    When the seed is read
    Then the constant is 20260218

  @printout @output @id-printed-world
  Scenario: the printout describes the world
    Each rule shows its own lines of what the program prints. A figure is rounded to
    the decimals shown. The classes always come in this order, and the query is the
    first.

    When the program is run
    Then it prints
      """
      dagarcik: 200 belge , 693 paragraf , 20 kavram , 5 sinif
      sinif dagilimi: tarife 52 , ariza 46 , sayac 39 , kesinti 32 , bakim 31
      sorgu       : nasil kaydediliyor form  -> kavram okuma , sinif sayac
      """

  @corpus @id-isolated-corpus
  Scenario: one seed gives one world, with no network or clock
    The new process has another hash seed and time zone. Python code also finds
    the network cut and the clock moved by decades; a command cannot be made to.

    When the documents are built again in a new, isolated process
    Then the number of identical documents is 200

  @generator @id-draw-step
  Scenario: a draw is one step of the state
    A generator keeps one whole number, its state. For each draw:

        state = (state × 1664525 + 1013904223) mod 2³²
        draw  = state / 2³²

    From the seed 0, the state starts at 0. The first state below is the one that
    the first step leaves.

    When a generator starts from 0
    Then the first state is 1013904223
    And the first draws are 0.236068 0.278567 0.819534

  @generator @id-scrambling
  Scenario: the seed is scrambled before the first step
    Else neighbouring seeds would give neighbouring draws. Here >> shifts to the
    right, and the seed and each product are taken whole, however wide.

        state = (seed  xor (seed  >> 16)) × 2246822507 mod 2³²
        state = (state xor (state >> 13)) × 3266489909 mod 2³²
        state =  state xor (state >> 16)

    When a generator starts from 20260218
    Then the first draws are 0.969539 0.624135 0.750023

  @generator @id-two-generators
  Scenario: generators do not disturb each other
    When a generator starts from 0, and another from 1
    Then the first draws are 0.236068 0.278567 0.819534
    And the draws of the other are 0.482406 0.388959 0.902600

  @generator @id-choice
  Scenario Outline: a weighted choice <case>
    The choice (ayrık) is the first place whose running total of weights is above
    the draw, or else the last place. Places are numbered from zero.

    When a draw of <draw> chooses among the weights <weights>
    Then the chosen place is <place>

    Examples:
      | case                   | draw | weights       | place |
      | follows the total      | 0.6  | 0.5 0.25 0.25 | 1     |
      | moves on at a boundary | 0.5  | 0.5 0.25 0.25 | 1     |
      | does not rescale       | 0.3  | 0.25 0.25     | 1     |
      | ends at the last place | 0.9  | 0.25 0.25     | 1     |

  @corpus @id-class-draw
  Scenario: a document's first draw chooses its class
    There are 200 documents. Document i, numbered from 0, has a generator of its
    own, started from seed + 7919 × i. Its first draw makes a weighted choice
    among the classes (sınıf):

        class    tarife  ariza  sayac  kesinti  bakim
        weight   0.22    0.24   0.20   0.18     0.16
        prefix   TR      AR     SY     KS       BK

    Its code is the prefix, then i + 1 in 3 digits. The tables below count as
    people do, so their "document 1" is the very first.

    When the corpus is built
    Then the number of documents is 200
    And the class sizes are 52 46 39 32 31
    And the figures are
      | place        | class  | code  |
      | document 1   | bakim  | BK001 |
      | document 2   | ariza  | AR002 |
      | document 3   | sayac  | SY003 |
      | document 4   | tarife | TR004 |
      | document 200 | bakim  | BK200 |

  @corpus @id-document-picks
  Scenario: its next draws pick its concepts and its words
    To pick from a list of n things, spend one draw and take the thing at place
    floor(draw × n). After its class, a document picks, in this order:

        its main concept         from its class's concepts, in GM2's order
        how many paragraphs      from 2 3 4 5
        then for each paragraph:
          another concept        from the same concepts; it may be the main one
          a filler word          from kayit bolge donem islem form onay not

    It mentions its main concept, then each paragraph's other one. Its text names
    the concepts by their surfaces in documents:

        title        [main] yordami
        paragraph    [other] icin [filler] tutulur ve [main] ile birlikte yazilir

    When the corpus is built
    Then the number of paragraphs is 693
    And the figures are
      | figure                  | value                                                               |
      | document 13 concept     | arizakod                                                            |
      | document 13 mentions    | arizakod sizinti basinc                                             |
      | document 13 title       | ariza kodu yordami                                                  |
      | document 13 paragraph 1 | hat sizintisi icin onay tutulur ve ariza kodu ile birlikte yazilir  |
      | document 13 paragraph 2 | basinc dususu icin donem tutulur ve ariza kodu ile birlikte yazilir |

  @queries @id-query-draws
  Scenario: a query asks for the main concept of some document
    There are 40 queries. Query i, numbered from 0, has a generator started from
    seed + 104729 × i. It picks one of all the documents, then a filler word. It
    aims at that document's main concept and class. Its text is the concept's
    surface in queries, a space, and the filler.

    When the queries are built
    Then the number of queries is 40
    And the figures are
      | place   | concept | class  | text                        |
      | query 1 | okuma   | sayac  | nasil kaydediliyor form     |
      | query 2 | okuma   | sayac  | nasil kaydediliyor donem    |
      | query 3 | vana    | bakim  | musluk kapatma duzeni islem |
      | query 4 | basinc  | ariza  | zayif akis bolge            |
      | query 5 | okuma   | sayac  | nasil kaydediliyor not      |
      | query 6 | dogrula | sayac  | yanlis girilmis mi kayit    |
      | query 7 | basamak | tarife | hangi dilimdeyim onay       |

  @corpus @id-other-seed
  Scenario: another seed gives another world
    Given the seed is 7
    When the corpus is built
    Then the number of paragraphs is 716
    And the class sizes are 47 46 36 36 35

  @printout @id-printed-constants
  Scenario: the printout follows the constants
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
      sorgu : nereden ogrenirim not  (kavram duyuru)
      """

  @generator @id-odd-seeds
  Scenario Outline: a seed may be <kind>
    A negative seed is in two's complement, so its shift keeps the sign. The result
    of mod is never negative.

    When a generator starts from <seed>
    Then the first draws are <draws>

    Examples:
      | kind                 | seed       | draws                      |
      | wider than the state | 4294967296 | 0.307812 0.125387 0.403500 |
      | negative             | -70000     | 0.568278 0.567097 0.051169 |

  Rule: Notes for a port
    A learner may skip these notes, which end every rule. They are for a port: the
    lesson written again in another language.

    Documents, queries, concepts, coordinates and the places of a choice are
    numbered from 0. Only the documents' codes, and the scenarios' own labels such
    as "document 1", count from 1.

    Signed integers of 64 bits that wrap around are enough for the generator, since
    mod keeps only a product's low bits. Read those bits as unsigned. A draw is a
    double. Negative seeds are checked on the generator alone: a world follows from
    one by the same rules, but no check asks for it.

    A printed figure is rounded as C's printf rounds a double: by its exact value,
    and an exact half to the even digit. The protocol page gives the format of every
    line.

    Beside the scenarios above, `gomme check` runs comparisons, which put many more
    inputs to both the port and the reference. Each rule's notes name those that
    hold a port to it. Their "other constants" are the seed 0 with k at 250, and the
    seed 1099511627777 with the dimension at 70 and k at 12.

    The comparison "draws agree, bit for bit, on seeds of any width" tries small,
    wide and negative seeds, and long runs of generators that take turns. It allows
    no tolerance.

    The comparison "weighted choices agree on any weights" tries weights that are
    zero or do not add up to one, and draws on a boundary or a hair from it. Keep
    the running total in a double.

    The comparison "every document agrees, at other seeds too" reads every field of
    every document, at the lesson's constants and the other ones.

    The comparison "every query agrees, at other seeds too" does the same for the
    queries.

    The comparison "every printed figure agrees at other constants" reads the
    printed lines of every rule, at the other constants.
