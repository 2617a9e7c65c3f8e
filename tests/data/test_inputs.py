"""Files as people save them are measured as they were meant, or get a note or a refusal."""

import re

import pytest
from files import saved

from gomme import GommeError, measure

pytestmark = pytest.mark.usefixtures("own_folder")


def test_turkish_is_lower_cased_and_composed():
    corpus = saved("id,text,concept\na,kara,x\nb,I\u0307zmir,ıs\nc,IŞIK,y\nd,c\u0327ay,z\n", "corpus.csv")
    queries = saved("id,text,concept\n1,izmir,IS\n2,ışık,y\n3,ÇAY,z\n4,yok,other\n", "queries.csv")
    found = measure(corpus, queries, k=1, language="tr")
    assert [setup.figures["precision"].worst for setup in found.setups.values()] == [1, 1]
    assert found.notes == ["Queries left out, with a concept that no document has (1): 4."]


def test_files_whose_ids_never_meet_are_refused():
    qrels, run, rows = (
        saved("1 0 a 1", "qrels"),
        saved("q1 Q0 a 1 1 r", "run"),
        saved("id,text\n1,su", "rows.csv"),
    )
    with pytest.raises(GommeError, match="it has q1 where they have 1"):
        measure(qrels=qrels, runs=[run])
    with pytest.raises(GommeError, match="none of the relevant documents, such as a"):
        measure(rows, rows, qrels=qrels)


@pytest.mark.parametrize(
    ("run", "qrels", "words"),
    [
        ("q Q0 a 1 -7.5 r\nq Q0 b 2 -1.5 r", "q 0 a 1", "negate them"),
        ("q Q0 a 7.5 1 r\nq Q0 b 1.5 2 r", "q 0 a 1", "seem to be swapped"),
        ("q Q0 a 9 1 r\nq Q0 b 4 2 r", "q 0 a 1", "seem to be swapped"),
        ("q a 9\nq b 4", "q 0 a 1", "read as a rank"),
        ("q Q0 a 1 7.5 r", "q 0 a 1", "only 1 deep"),
        ("q Q0 a 1 7.5 r\nq Q0 b 2 1.5 r", "q doc7 1 1", "second column is passed over"),
        ("q Q0 a 1 7.5 r\nq Q0 b 2 1.5 r", "q\ta\t7301", "as ranks or ids would"),
    ],
)
def test_what_is_probably_misread_gets_a_note(run, qrels, words):
    notes = measure(qrels=saved(qrels, "qrels"), runs=[saved(run, "run")], k=2).notes
    assert [note for note in notes if words in note]


def test_clean_files_get_no_note():
    qrels, run = saved("q 0 a 1\nq Q0 b 0", "qrels"), saved("q Q0 a 1 2 r\nq Q0 b 2 1 r", "run")
    assert measure(qrels=qrels, runs=[run, saved("q\ta\t1\nq\tb\t2", "marco")], k=2).notes == []


def test_text_under_an_unknown_key_is_named():
    rows = saved('{"id": "a", "title": "T", "body": "su yok"}\n{"id": "b", "text": "su"}', "rows.jsonl")
    assert "under body" in measure(rows, rows, qrels=saved("b 0 a 1", "qrels")).notes[0]


def test_combining_marks_belong_to_their_word():
    rows = saved("id,text,concept\na,दिन,day\nb,दान,gift\nc,กิน,eat\nd,กัน,each", "rows.csv")
    assert measure(rows, rows, k=1).setups["bm25"].figures["precision"].worst == 1


def test_one_files_encoding_can_be_named_as_the_refusal_advises():
    files = (
        saved("id,text,concept\na,kara,x\nb,düşük,y", "corpus.csv", "cp1254"),
        saved("id,text,concept\n1,düşük,y"),
    )
    with pytest.raises(GommeError, match="line 3") as refusal:
        measure(*files)
    advice = re.search('--encoding "(.*)"', str(refusal.value))[1]
    assert measure(*files, k=1, encoding=advice).setups["bm25"].figures["precision"].worst == 1


RUN, TEXT = "--run run.txt --qrels qrels.txt --k 1", "--corpus corpus.csv --queries queries.csv"
MARCO = "--corpus collection.tsv --queries queries.tsv --qrels qrels.tsv --run engine.tsv --k 1"
FIELDS = "--queries queries.csv --qrels qrels.txt --k 1"


@pytest.mark.parametrize(
    ("case", "options", "figures", "said"),
    [
        ("tie-at-cut", RUN, {"run precision": (1, 0, 0.25, 1)}, ""),
        ("close-scores", RUN, {"run precision": (1, 1, 1, 1)}, ""),
        ("unanswered", RUN, {"run precision": (0.5,)}, "unjudged .1.: s3.*unanswered.*: s2"),
        ("repeated-hit", RUN, None, "line 2: s1 returns b1 on line 1"),
        ("nan-score", RUN, None, "line 2"),
        (
            "numeric-ids",
            "--corpus corpus.csv --queries queries.jsonl --qrels qrels.tsv --k 1",
            {"keyword precision": (1,)},
            "",
        ),
        (
            "missing-document",
            f"{TEXT} --qrels qrels.txt",
            {"keyword precision": (0.2,), "keyword recall": (0.5,)},
            "absent.*: b9",
        ),
        (
            "turkish-case",
            f"{TEXT} --k 1 --language tr",
            {"keyword precision": (1, 1), "bm25 precision": (1, 1)},
            "",
        ),
        ("spreadsheet", f"{TEXT} --k 1", {"keyword precision": (1,), "keyword class_hit": (1,)}, ""),
        ("vowel-marks", f"{TEXT} --k 1", {"bm25 precision": (1, 1)}, ""),
        ("headerless-tsv", MARCO, {"bm25 precision": (1,), "engine precision": (0.5,)}, ""),
        (
            "other-field-names",
            f"--corpus docid.jsonl {FIELDS} --run engine.txt",
            {"bm25 precision": (1,)},
            "",
        ),
        ("other-field-names", f"--corpus contents.jsonl {FIELDS}", {"bm25 precision": (1,)}, ""),
        ("lower-is-better", RUN, {"run precision": (0.3333,)}, "against the scores"),
        ("own-id", ". --k 1", {"bm25 precision": (0,)}, "--exclude-own-id"),
        ("own-id", ". --k 1 --exclude-own-id", {"bm25 precision": (1,)}, ""),
        (
            "buried",
            "--run before.txt --run after.txt --qrels qrels.txt",
            {"before ndcg": (1,), "after ndcg": (0.8518,)},
            "",
        ),
    ],
)
def test_the_shared_cases(gomme, shared, case, options, figures, said):
    """A figure is its value, and then perhaps its worst, expected and best."""
    words = (shared / "inputs" / case / word if "." in word else word for word in options.split())
    done = gomme("measure", *words, "--json", "m.json")
    assert done.returncode == (0 if figures else 2)
    assert re.search(said, " ".join(done.json["notes"]) if figures else done.stderr)
    for name, expected in (figures or {}).items():
        setup, measure = name.split()
        assert (
            tuple(round(it, 4) for it in done.json["setups"][setup][measure].values())[: len(expected)]
            == expected
        )
