@GM2
Feature: GM2. A concept has two surfaces, and they share no token
  A concept (kavram) is named one way in documents and another way in queries.
  The field crew writes "kademe esigi", tier threshold; the customer asks "hangi
  dilimdeyim", which band am I in. These are its two surfaces (yüzey). Keyword
  search sees only tokens (belirteç), pieces of words up to five characters long,
  and the two surfaces have none in common. The embedding (gömme) sees the
  concept behind either.

  @concepts @id-concept-table
  Scenario: twenty concepts, four to a class
    Their order matters: it decides what each draw picks.

    When the concepts are listed
    Then the number of concepts is 20
    And the figures are
      | #  | name      | class   | in documents      | in queries              |
      | 1  | basamak   | tarife  | kademe esigi      | hangi dilimdeyim        |
      | 2  | birim     | tarife  | birim ucret       | metrekup fiyati         |
      | 3  | abonetip  | tarife  | abone tipi        | mesken mi isyeri mi     |
      | 4  | gecis     | tarife  | tarife gecisi     | plan degistirme         |
      | 5  | arizakod  | ariza   | ariza kodu        | hata numarasi           |
      | 6  | sizinti   | ariza   | hat sizintisi     | su kacagi               |
      | 7  | basinc    | ariza   | basinc dususu     | zayif akis              |
      | 8  | ekip      | ariza   | saha ekibi        | gorevli ne zaman gelir  |
      | 9  | endeks    | sayac   | endeks degeri     | sayac ustundeki rakam   |
      | 10 | okuma     | sayac   | okuma yordami     | nasil kaydediliyor      |
      | 11 | degisim   | sayac   | sayac degisimi    | cihaz yenileme          |
      | 12 | dogrula   | sayac   | okuma dogrulamasi | yanlis girilmis mi      |
      | 13 | planli    | kesinti | planli kesinti    | onceden duyurulan durma |
      | 14 | duyuru    | kesinti | duyuru kanali     | nereden ogrenirim       |
      | 15 | sure      | kesinti | kesinti suresi    | ne kadar surer          |
      | 16 | geridonus | kesinti | yeniden verme     | ne zaman gelir          |
      | 17 | periyot   | bakim   | periyodik bakim   | duzenli kontrol         |
      | 18 | vana      | bakim   | vana kontrolu     | musluk kapatma duzeni   |
      | 19 | filtre    | bakim   | filtre degisimi   | temizleme parcasi       |
      | 20 | kalib     | bakim   | kalibrasyon kaydi | olcum ayari             |

  @tokens @id-tokenising
  Scenario Outline: when tokenising, <case>
    Put the text in lower case. Put a space on each side of every comma, and split
    at white space. Then cut each word from the left into pieces of 5 characters;
    the last may be shorter. In the table, \t stands for a tab, and "nothing" for an
    empty list.

    When "<text>" is tokenised
    Then the tokens are "<tokens>"

    Examples:
      | case                           | text         | tokens         |
      | a long word is cut into fives  | kaydediliyor | kayde diliy or |
      | five characters are one token  | sayac kodu   | sayac kodu     |
      | tokens are in lower case       | Vana SU      | vana su        |
      | I gives i, and ß stays         | ISI ß        | isi ß          |
      | a dotted capital keeps its dot | İzmir        | i̇zmi r         |
      | a comma is a token             | su,vana      | su , vana      |
      | other marks stay on their word | su? not.     | su? not.       |
      | any white space separates      | su\t not     | su not         |
      | repeats are kept, in order     | su not su    | su not su      |
      | characters count, not bytes    | eşiğinde     | eşiği nde      |
      | an empty text has no tokens    |              | nothing        |

  @tokens @id-no-shared-token
  Scenario: shared tokens across 20 concepts is 0
    When the two surfaces of each concept are tokenised
    Then the number of concepts is 20
    And the number of shared tokens is 0

  @tokens @id-shared-across-concepts
  Scenario Outline: "<surface>" shares a token with another concept
    The rule speaks of one concept at a time. The first of these asks for the
    meter's reading, and the second is about replacing the meter (sayac).

    When "<surface>" is tokenised
    Then the tokens are "<tokens>"

    Examples:
      | surface               | tokens                 |
      | sayac ustundeki rakam | sayac ustun deki rakam |
      | sayac degisimi        | sayac degis imi        |

  @embedding @id-one-vector
  Scenario: both surfaces of a concept get one vector
    When "kademe esigi" is embedded
    Then "hangi dilimdeyim" gets the same vector
    But "birim ucret" gets another vector

  @printout @output @id-printed-surfaces
  Scenario: the printout shows the two languages
    The count is of distinct shared tokens, added over the concepts. The concept
    shown is the first query's.

    When the program is run
    Then it prints
      """
      belge dili ile sorgu dili arasinda ortak belirtec , 20 kavram : 0
        okuma belge dilinde 'okuma yordami' , sorgu dilinde 'nasil kaydediliyor'
      """

  Rule: Notes for a port
    Lower case is Unicode's default, whatever the machine's language: I gives i, and
    İ gives two characters, an i and a combining dot. A character is a code point,
    so an emoji is one. Nothing is normalised: a ligature or a combining mark stays
    as it came.

    White space must include the space, the tab, the line feed, the carriage return
    and the no-break space. Python also splits at the rest of Unicode's white space
    and at the ASCII separators FS, GS, RS and US, and it lowers a capital sigma at
    the end of a word to the final ς. None of that is checked, so a port is free in
    it.

    The comparison "tokens agree on awkward texts" joins surfaces, fillers and odd
    words, in any letter case, with punctuation, that white space, or nothing. The
    odd words hold digits, Turkish letters, ß, a ligature, a combining mark and an
    emoji. One text is thousands of characters long.
