"""One table, saved in many ways, gives one result. The ways are drawn from a seed."""

import csv
import gzip
import io
import json
import random
from pathlib import Path

import pytest
from files import saved

from gomme import GommeError, measure
from gomme.data import pieces
from gomme.data.qrels import read_qrels
from gomme.data.runs import read_run
from gomme.data.tables import read_table

pytestmark = pytest.mark.usefixtures("own_folder")
SEEDS = range(150)
PLAIN_IDS = ["007", "7", "1e3", "NA", "null", "ış", "a#b", "Q0", "0", "a\u00a0b", "d-1"]
ODD_IDS = ["Apollo 11", "a,b", "a;b", "a|b", '"Heroes"', 'a"b']
WORDS = ["su", "vana, açık", "a;b|c", '"quoted"', 'say "su"', "two\nlines", "a\ttab", "id", "#1", "12"]
NAMES = {
    "id": ["id", "_id", "DocID", "doc_id", "İD"],
    "text": ["text", "Text ", "contents"],
    "query": ["query", "qid", "Query-ID", "topic"],
    "document": ["document", "docno", "corpus-id", "DOC_ID"],
    "grade": ["grade", "Relevance", "score", "label"],
    "score": ["score", "Score", "sim"],
}


def some_ids(draw, n):
    return draw.sample(draw.choice([PLAIN_IDS, PLAIN_IDS, PLAIN_IDS + ODD_IDS]), n)


def saved_somehow(draw, rows, separators, usual_form=None):
    """Gives the file, its encoding, and the line of the last row. `usual_form` lets the header go."""
    separator, has_header = draw.choice(separators), not usual_form or draw.random() < 0.6
    fields = [*rows[0], *["remarks"] * draw.randrange(2)]
    fields = draw.sample(fields, len(fields)) if has_header else usual_form
    table = [[row.get(field, "Q0") for field in fields] for row in rows]
    if has_header:
        header = [draw.choice(NAMES.get(field, [field])) for field in fields]
        table[:0] = [header]
        table[2:2] = [header] * draw.randrange(2)
    table[-1:-1] = draw.choice([[], [[]], [[""] * len(fields) * (separator != " ")]])
    if separator != " " and draw.random() < 0.2:
        table = [[*row, ""] for row in table]
    text = io.StringIO()
    text.write(draw.choice(["", "Our search report\n\n", "# Exported 2026-01-02\n"]))
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    writer.writerows(table[:-1])
    last_line = text.getvalue().count("\n") + 1
    writer.writerow(table[-1])
    whole = text.getvalue()[:-1] + draw.choice(["", "\n", "\n\n"])
    encoding = draw.choice(["utf-8", "utf-8-sig", "utf-16", "cp1254"])
    data = whole.replace("\n", draw.choice(["\n", "\r\n", "\r"])).encode(encoding)
    file = Path(draw.choice(["table.txt", "table.csv.gz"]))
    file.write_bytes(gzip.compress(data) if file.suffix == ".gz" else data)
    return file, encoding.removesuffix("-sig"), last_line


def some_pairs(draw):
    return [{"query": query, "document": it} for query in some_ids(draw, 3) for it in some_ids(draw, 4)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_corpus(seed):
    draw = random.Random(seed)
    ids = some_ids(draw, 5)
    texts, concepts = ([" ".join(draw.sample(WORDS, n)) for _ in ids] for n in (2, 1))
    rows = [{"id": a, "text": b, "concept": c} for a, b, c in zip(ids, texts, concepts, strict=True)]
    file, encoding, last_line = saved_somehow(draw, rows, ",;|\t")
    table = read_table(file, encoding, 9, "")
    assert (table.ids, table.texts, table.concepts, table.lines[-1]) == (ids, texts, concepts, last_line)
    table = read_table(saved("\n".join(map(json.dumps, rows))), "utf-8", 9, "")
    assert (table.ids, table.texts, table.concepts) == (ids, texts, concepts)


@pytest.mark.parametrize("seed", SEEDS)
def test_judgements(seed):
    draw = random.Random(seed)
    rows = [pair | {"grade": draw.randrange(-1, 4)} for pair in some_pairs(draw)]
    form = draw.choice([["query", "round", "document", "grade"], ["query", "document", "grade"]])
    file, encoding, _ = saved_somehow(draw, rows, ",;|\t ", form)
    grades = read_qrels(file, encoding)[0]
    found = [(query, *judged) for query in grades for judged in grades[query].items()]
    assert found == [tuple(row.values()) for row in rows]


def some_run(draw):
    rows = [pair | {"score": draw.uniform(-1, 1) * 10 ** draw.randrange(-8, 8)} for pair in some_pairs(draw)]
    if draw.random() < 0.5:
        return rows, None
    form = ["query", "round", "document", "rank", "score", "tag"]
    return [row | {"rank": draw.randrange(9)} for row in rows], form


@pytest.mark.parametrize("seed", SEEDS)
def test_a_run_with_polars_and_without(monkeypatch, seed):
    draw = random.Random(seed)
    rows, form = some_run(draw)
    file, encoding, _ = saved_somehow(draw, rows, ",;|\t ", form)
    expected = [(row["query"], row["document"], row["score"]) for row in rows]
    monkeypatch.setattr(pieces, "PIECE", draw.choice([1, 50, 9999]))
    monkeypatch.setattr("gomme.data.layout.OPENING", 3)
    assert read_run(file, encoding, 9, False)[0].rows() == expected
    monkeypatch.setattr(pieces, "_by_polars", lambda *_: None)
    assert read_run(file, encoding, 9, False)[0].rows() == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fault_in_a_run_is_refused_by_its_line(monkeypatch, seed):
    draw = random.Random(seed)
    rows, form = some_run(draw)
    rows[-1] |= draw.choice([{"score": "nan"}, {"score": "0,5"}, {"score": "high"}, rows[0]])
    file, encoding, last_line = saved_somehow(draw, rows, ",;|\t ", form)
    monkeypatch.setattr(pieces, "PIECE", draw.choice([1, 50, 9999]))
    monkeypatch.setattr("gomme.data.layout.OPENING", 3)
    with pytest.raises(GommeError, match=f"{file}, line {last_line}: "):
        read_run(file, encoding, 9, False)


@pytest.mark.parametrize(
    "text",
    [
        "q Q0 a 1 2.5 r\n\nq Q0 b#1 2 1.5 r and more\n",
        "  q  Q0\ta 1   2.5 r\n  q  Q0\tb#1 2   1.5 r\n",
        "q\tQ0\ta\t1\t  2.5\tr\nq\tQ0\tb#1\t2\t  1.5\tr\n",
        "# made today\nscore, document, query\n2.5, a, q\n1.5, b#1, q\n",
    ],
)
def test_a_plain_run_takes_the_fast_path(monkeypatch, text):
    monkeypatch.delattr(pieces, "_by_reader")
    assert read_run(saved(text), "utf-8", 5, False)[0].rows() == [("q", "a", 2.5), ("q", "b#1", 1.5)]


def test_a_header_decides_whether_a_number_is_a_score_or_a_rank():
    runs = [saved(f"query,document,{name}\nq,a,1\nq,b,2\n", name) for name in ("score", "rank")]
    setups = measure(qrels=saved("q 0 a 1"), runs=runs, k=2).setups
    assert [setup.queries["q"]["results"] for setup in setups.values()] == [["b", "a"], ["a", "b"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("query,document,distance\nq,a,1\n", "line 1: the header names no score or rank column"),
        ("query,document,score,Score\nq,a,1,2\n", "line 1: two columns are called score"),
        ("query,document,score\nq,a,0,5\n", "line 2: .* without a decimal comma"),
        ("query,document,score\n", "found no result"),
        ("Results of run 7\nq Q0 a 1 2 r\n", "line 1: .* Put # before a line that is a title"),
        ("q Q0 my file 1 0.5 r\n", "line 1: .* no space inside an id"),
        ("q a 1\nq b 2.5\n", "line 2: .* If that is a score, name it in a header"),
    ],
)
def test_an_ambiguous_run_is_refused(text, message):
    with pytest.raises(GommeError, match=message):
        read_run(saved(text), "utf-8", 5, False)


def test_a_quoted_line_end_stays_in_its_id():
    run = saved('query,document,score\nq,"a\nb",1\n')
    assert read_run(run, "utf-8", 5, False)[0].rows() == [("q", "a\nb", 1)]


@pytest.mark.parametrize("half", [r"\ud83d", r"\uDE00"])
def test_half_a_character_is_read_as_a_question_mark(half):
    corpus = saved(rf'{{"id": "a{half}", "text": "\ud83d\ude00 \\ud83d {half}"}}')
    table = read_table(corpus, "utf-8", 1, "")
    assert (table.ids, table.texts) == (["a?"], ["😀 \\ud83d ?"])


@pytest.mark.parametrize("grade", ["1e999", "-1e999", "9" * 400])
def test_an_infinite_grade_is_refused(grade):
    with pytest.raises(GommeError, match="line 2: this is no judgement"):
        read_qrels(saved(f"q 0 a 1\nq 0 b {grade}\n"), "utf-8")


def test_a_row_whose_ids_are_names_of_columns_is_no_header():
    assert read_qrels(saved("q 0 d 1\n"), "utf-8")[0] == {"q": {"d": 1}}


def test_an_unknown_encoding_is_refused():
    with pytest.raises(GommeError, match="there is no text encoding 'latin-99'"):
        measure(qrels=saved("q 0 a 1"), encoding="latin-99")
