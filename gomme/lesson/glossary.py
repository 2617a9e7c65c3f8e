"""The lesson's terms: Turkish, English, meaning, and the rule that introduces each."""

from gomme.messages import Message

GLOSSARY = (
    (
        "açı benzerliği",
        "cosine similarity",
        Message("1 when two vectors point one way, 0 at a right angle"),
        "GM3",
    ),
    (
        "alan dışı",
        "out of domain",
        Message("said of an embedder that does not know the query language"),
        "GM3",
    ),
    ("ana kavram", "main concept", Message("what a document is about, beyond what it mentions"), "GM6"),
    ("anahtar sözcük araması", "keyword search", Message("ranks by tokens shared with the query"), "GM5"),
    ("anma", "recall", Message("the share of the relevant documents that was found"), "GM7"),
    ("anma tavanı", "recall ceiling", Message("the recall of a perfect ranking at this k"), "GM6"),
    ("bedel", "cost", Message("counted work, never time"), "GM10"),
    ("belge", "document", Message("a title and a few paragraphs"), "GM9"),
    ("belirteç", "token", Message("up to five characters of a word, or a comma"), "GM2"),
    ("benzetici", "simulator", Message("the code that stands in for real data and a real model"), "GM1"),
    ("boyut", "dimension", Message("how many numbers a vector has"), "GM3"),
    ("dağarcık", "corpus", Message("all the documents"), "GM1"),
    ("eşitlik", "tie", Message("documents with the same score"), "GM5"),
    ("gömme", "embedding", Message("a text's vector, and the way of making it"), "GM3"),
    ("ilgili", "relevant", Message("having the query's concept as its main one"), "GM6"),
    ("isabet", "hit", Message("whether the first result is right, by concept or by class"), "GM8"),
    ("izdüşüm", "projection", Message("the fixed matrix from concepts to coordinates"), "GM3"),
    ("kavram", "concept", Message("one of twenty things that a text can be about"), "GM2"),
    ("kesinlik", "precision", Message("the share of the k results that is relevant"), "GM7"),
    ("parça", "chunk", Message("what a search hands back; here, a whole document"), "GM9"),
    ("sınıf", "class", Message("one of five groups of four concepts"), "GM8"),
    ("sorgu", "query", Message("a question in the customers' words"), "GM1"),
    ("taban", "baseline", Message("the simple method that another has to beat"), "GM5"),
    ("tohum", "seed", Message("the number that the whole world grows from"), "GM1"),
    ("üreteç", "generator", Message("the source of repeatable random numbers"), "GM1"),
    ("yüzey", "surface", Message("a concept's wording, in documents or in queries"), "GM2"),
)
