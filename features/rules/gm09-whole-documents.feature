@GM9
Feature: GM9. A document is searched whole
  A document (belge) is a title and two to five paragraphs. They are joined into
  one text, which gets one set of tokens and one vector. Cutting documents into
  chunks (parçalama) is left to a later lesson, so a fetched chunk (parça) here
  is always a whole document.

  @corpus @id-whole-text
  Scenario: the title and the paragraphs are joined by spaces
    When a document has the title "vana" and the paragraphs "su kacagi" and "form"
    Then the searched text is "vana su kacagi form"

  @embedding @id-index
  Scenario: 200 vectors for 693 paragraphs
    The first 10 are each held against the embedding of the document's whole text.

    When the corpus is embedded
    Then the number of paragraphs is 693
    And the number of vectors is 200
    And the number of whole-text vectors is 10

  @embedding @id-main-concept-lost
  Scenario: a whole document's vector does not say which concept is the main one
    One text is about the filter and mentions the valve; the other is the reverse.

    When "filtre degisimi yordami vana kontrolu icin filtre degisimi" is embedded
    Then "vana kontrolu yordami filtre degisimi icin vana kontrolu" gets the same vector

  @printout @output @id-printed-document
  Scenario: the printout shows a document's title and a paragraph
    It is the first document, and its second paragraph: the lesson's label counts
    from zero.

    When the program is run
    Then it prints
      """
      BK001 (bakim) baslik : filtre degisimi yordami
        paragraf 1  : kalibrasyon kaydi icin kayit tutulur ve filtre degisimi ile birlikte yazilir
      """

  @corpus @id-title-space
  Scenario: the space after the title is always there
    Nothing is trimmed or left out, not even an empty paragraph.

    When a document has the title "vana" and no paragraphs
    Then the searched text is "vana "

  Rule: Notes for a port
    The searched text is the title, a space, and the paragraphs with a space between
    each two. Its letter case is kept: the searches lower it themselves.

    The comparison "every document agrees, at other seeds too" also joins titles and
    paragraphs of its own: none or many, empty, repeated, or with white space at
    their ends.

    The comparison "vectors agree on awkward texts, in and out of domain" reads the
    stored vector of every document.
