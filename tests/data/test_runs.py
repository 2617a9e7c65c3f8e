"""Runs and judgements give the clean file's rows, or an error that names the line."""

import re

import pytest
from files import saved

from gomme import GommeError
from gomme.data.qrels import read_qrels
from gomme.data.runs import read_run

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.mark.parametrize(
    "text",
    [
        "1 0 007 2\n1 0 7 -1\n",
        "1\t007\t2\r\n\r\n1\t7\t-1",
        "query-id\tcorpus-id\tscore\n1\t007\t2.0\n1\t7\t-1\n1\t7\t-1\n",
        "\ufeffMy judgements\nqid;docid;grade\n1;007;2\n;;\n1;7;-1\n",
        '"1","0","007","2"\n"1","0","7","-1"\n',
        "corpus-id\tquery-id\tscore\tannotator\n007\t1\t2e0\t5\n7\t1\t-1\n",
        "sorgu\tbelge\tpuan\n1\t007\t2\n1\t7\t-1\n",
        "# made in 2026\n  1  Q0\t007 2\n1 0 7 -1\n",
    ],
)
def test_judgements_in_any_form(text):
    assert read_qrels(saved(text), "utf-8")[0] == {"1": {"007": 2, "7": -1}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found no judgement"),
        ("q1 0 a 1\nq1 0 b\n", "line 2: this is no judgement"),
        ("q1 0 a yes\nq1 0 b 1\n", "line 1: 'q1 0 a yes' is no judgement"),
        ("q1\ta\tyes\nq1\tb\t1\n", "line 1"),
        ("q1 0 a 1\nq1 0 b 1\nq1 0 a 0\n", "line 3: q1 and a have another grade on line 1"),
        ("q1 0 1 1\nq1 0 2\n", "line 2"),
        ("q1 Q0 a 1 0.5 run\n", "line 1: .* is no judgement"),
    ],
)
def test_bad_judgements(text, message):
    with pytest.raises(GommeError, match=message):
        read_qrels(saved(text), "utf-8")


@pytest.mark.parametrize(
    "text",
    [
        '1 Q0 007 2 0.700000002 r\n1 Q0 a"b 1 7.00000001e-1 r\n',
        '\ufeff1\tQ0\t007\t1\t  0.700000002\tr and more\r\n\r\n  1 0 a"b 1 0.700000001',
        'My run\nqid Q0 docno rank score tag\n1 Q0 007 1 0.700000002 r\n# note\n1 Q0 a"b 1 0.700000001 r\n',
        '1,Q0,007,1,0.700000002,r\n,,,,,\n1,Q0,a"b,1,0.700000001,r\n',
    ],
)
def test_a_run_in_any_form(text):
    assert read_run(saved(text), "utf-8", 5, False)[0].rows() == [
        ("1", "007", 0.700000002),
        ("1", 'a"b', 0.700000001),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("q Q0 b 2 nan r", "a finite score"),
        ("q Q0 b 2 -inf r", "a finite score"),
        ("q Q0 b 2 0,5 r", "no decimal comma"),
        ("q Q0 b", "a finite score"),
        ("q Q0 my file 2 0.5 r", "no space inside an id"),
        ("q Q0 a 9 0.1 r", "q returns a on line 1 too"),
    ],
)
def test_a_bad_run(monkeypatch, line, message):
    monkeypatch.setattr("gomme.data.pieces.PIECE", 50)
    filler = "".join(f"q Q0 d{number} 1 0.5 r\n\n" for number in range(20))
    with pytest.raises(GommeError, match=f"file.txt, line 42: .*{re.escape(message)}"):
        read_run(saved(f"q Q0 a 1 0.9 r\n{filler}{line}\n"), "utf-8", 1, False)


def test_what_trec_eval_reads_is_read_alike():
    query, document = "q,1;\u00a0é", 'a#b|"' + "x" * 5000
    comments = "#no space\n" * 30
    run = f"{comments}{query} it {document} 1 0.5 r\n  #q Q0 c 2 9 r\n{query}\vit\fd 2 1e-1 r more words\n"
    assert read_run(saved(run), "utf-8", 5, False)[0].rows() == [(query, document, 0.5), (query, "d", 0.1)]
    assert read_run(saved("q Q0 a - 0.5 r\nq Q0 b - 0.4 r\n"), "utf-8", 5, False)[0][
        "document"
    ].to_list() == [
        "a",
        "b",
    ]
    assert read_qrels(saved(f"{comments}{query} 0 {document} 1\n#q 0 c 1\n"), "utf-8")[0] == {
        query: {document: 1}
    }


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ("q,Q0,a,1,7,5,r", "decimal comma"),
        ("q;Q0;a;1;7,5;r", "decimal comma"),
        ("q a 7.5", "If that is a score"),
    ],
)
def test_what_is_surely_misread_is_refused(run, words):
    with pytest.raises(GommeError, match=f"line 1: .*{words}"):
        read_run(saved(run), "utf-8", 5, False)


@pytest.mark.parametrize("separator", [",", ";", "|", "\t", ", ", " ; "])
@pytest.mark.parametrize("document", ["Apollo 11", "Su Arıtma Tesisi", "1 2 3 4 5"])
def test_a_space_inside_a_cell_of_a_run_moves_no_column(separator, document):
    rows = [["q 1", "Q0", document, "1", "2.5", "my run"], ["q 1", "Q0", "b", "2", "1.5", "my run"]]
    run = saved("".join(separator.join(row) + "\n" for row in rows))
    assert read_run(run, "utf-8", 5, False)[0].rows() == [("q 1", document, 2.5), ("q 1", "b", 1.5)]


def test_a_space_after_each_comma_is_no_part_of_an_id():
    assert read_run(saved("q1, a, 1\nq1, b, 2\n"), "utf-8", 1, False)[0].rows() == [("q1", "a", -1)]
    assert read_qrels(saved("q1, a, 1\nq1, b, 0\n"), "utf-8")[0] == {"q1": {"a": 1, "b": 0}}


def test_tabs_and_spaces_may_both_part_a_runs_columns():
    run = saved("q Q0 a\t1\t2.5\tr\nq Q0\tb\t2\t1.5\tr\tmore\n")
    assert read_run(run, "utf-8", 5, False)[0].rows() == [("q", "a", 2.5), ("q", "b", 1.5)]


@pytest.mark.parametrize("text", ["q1 Q0 a\nq1 Q0 b 2 1.5 r", 'q1,Q0,"a\nb",1,2.5,r\nq1,Q0,c,2,1.5,r'])
def test_a_first_result_that_breaks_off_is_no_title(text):
    with pytest.raises(GommeError, match="line 1"):
        read_run(saved(text), "utf-8", 2, False)


@pytest.mark.parametrize("line", ["q1\t\t1", "\ta\t1", "q1\ta\t"])
def test_a_first_result_with_an_empty_cell_is_no_title(line):
    with pytest.raises(GommeError, match="line 1"):
        read_run(saved(f"{line}\nq1\tb\t2\nq1\tc\t3\n"), "utf-8", 2, False)
