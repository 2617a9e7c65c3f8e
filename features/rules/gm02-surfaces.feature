@GM2
Feature: GM2. A concept has two surfaces, and they share no token
  A concept (kavram) is named one way in documents and another way in queries.
  The field crew writes "kademe esigi", tier threshold; the customer asks "hangi
  dilimdeyim", which band am I in. These are its two surfaces (yüzey). Keyword
  search sees only tokens (belirteç), pieces of words up to five characters long,
  and the two surfaces have none in common. The embedding (gömme) sees the
  concept behind either.

  @concepts
  Scenario: twenty concepts, four to a class
    Their order matters: it decides what each draw picks.
    Likely cause if it fails: a typo in KAVRAM, or a row that is missing or moved.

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

  @tokens
  Scenario Outline: <case>
    Likely cause if it fails: <mistake>.

    When "<text>" is tokenised
    Then the tokens are "<tokens>"

    Examples:
      | case                           | text         | tokens         | mistake                                       |
      | a long word is cut into fives  | kaydediliyor | kayde diliy or | words are kept whole, or cut another way      |
      | five characters are one token  | sayac kodu   | sayac kodu     | the cut leaves an empty piece (>= for >)      |
      | tokens are in lower case       | Vana SU      | vana su        | the text is not lower-cased                   |
      | lower case is not Turkish      | ISI ß        | isi ß          | I becomes ı, or casefold() stands for lower() |
      | a comma is a token             | su,vana      | su , vana      | commas are dropped, or stay on their word     |
      | other marks stay on their word | su? not.     | su? not.       | punctuation is stripped or split off          |
      | any white space separates      | su\t not     | su not         | the text is split at single spaces only       |
      | repeats are kept, in order     | su not su    | su not su      | the tokens are sorted or made a set           |
      | characters count, not bytes    | eşiğinde     | eşiği nde      | bytes are counted, or accents dropped         |
      | an empty text has no tokens    |              | nothing        | splitting nothing gives one empty token       |

  @tokens
  Scenario: shared tokens across 20 concepts is 0
    When the two surfaces of each concept are tokenised
    Then the number of concepts is 20
    And the number of shared tokens is 0

  @tokens
  Scenario: surfaces of different concepts may share a token
    The rule speaks of one concept at a time. This question is about the meter's
    reading, and shares a token with the procedure for replacing the meter.

    When the tokens of "sayac ustundeki rakam" and "sayac degisimi" are compared
    Then the shared tokens are "sayac"

  @embedding
  Scenario: both surfaces of a concept get one vector
    Likely cause if it fails: the embedder looks for only one of the surfaces, or
    does not know the query language unless told to.

    When "kademe esigi" is embedded
    Then "hangi dilimdeyim" gets the same vector
    But "birim ucret" gets another vector

  @printout @output
  Scenario: the printout shows the two languages
    When the program is run
    Then it prints
      """
      belge dili ile sorgu dili arasinda ortak belirtec , 20 kavram : 0
        okuma belge dilinde 'okuma yordami' , sorgu dilinde 'nasil kaydediliyor'
      """
