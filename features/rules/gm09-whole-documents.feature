@GM9
Feature: GM9. A document is searched whole
  A document (belge) is a title and two to five paragraphs. They are joined into
  one text, which gets one set of tokens and one vector. Cutting documents into
  chunks (parçalama) is left to a later lesson, so a fetched chunk (parça) here
  is always a whole document.

  @corpus
  Scenario: the title and the paragraphs are joined by spaces
    Likely cause if it fails: metin leaves out the title, or joins with something
    other than one space.

    When a document has the title "vana" and the paragraphs "su kacagi" and "form"
    Then the searched text is "vana su kacagi form"

  @embedding
  Scenario: 200 vectors for 693 paragraphs
    When the corpus is embedded
    Then the number of paragraphs is 693
    And the number of vectors is 200
    And the number of the first ten that embed the whole text is 10

  @embedding
  Scenario: a whole document's vector does not say which concept is the main one
    One text is about the filter and mentions the valve; the other is the reverse.

    When "filtre degisimi yordami vana kontrolu icin filtre degisimi" is embedded
    Then "vana kontrolu yordami filtre degisimi icin vana kontrolu" gets the same vector

  @printout @output
  Scenario: the printout shows a document's title and a paragraph
    Paragraphs are numbered from 0, so this is the second.

    When the program is run
    Then it prints
      """
      BK001 (bakim) baslik : filtre degisimi yordami
        paragraf 1  : kalibrasyon kaydi icin kayit tutulur ve filtre degisimi ile birlikte yazilir
      """
