"""Quotation marks and rows of totals are read alike in tables, judgements and runs."""

import csv
import io

import pytest
import pytrec_eval
from files import saved

from gomme import GommeError, measure
from gomme.data.qrels import read_qrels
from gomme.data.runs import read_run
from gomme.data.tables import read_table

pytestmark = pytest.mark.usefixtures("own_folder")


def written(rows, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return saved(text.getvalue())


def table(file):
    return read_table(file, "utf-8", 9, "")


def notes_of(kind, text):
    file = saved(text)
    if kind == "qrels":
        return read_qrels(file, "utf-8")[1]
    return table(file).notes if kind == "table" else read_run(file, "utf-8", 5, False)[1]


@pytest.mark.parametrize("separator", ",;|\t")
@pytest.mark.parametrize("inside", ["{} ", "\n"])
def test_a_quoted_name_in_a_header_is_one_column(separator, inside):
    name = f"Owner{inside.format(separator)}dept"
    rows = [["id", name, "text", "notes"], ["a", "Ali", "su", "old"]]
    assert table(written(rows, separator, csv.QUOTE_MINIMAL)).texts == ["su"]
    rows = [["qid", name, "docid", "grade"], ["q", "Ali", "a", 2]]
    if "\n" not in name:
        assert read_qrels(written(rows, separator, csv.QUOTE_MINIMAL), "utf-8")[0] == {"q": {"a": 2}}


@pytest.mark.parametrize("name", ['"Heroes"', '"Heroes"_(song)', 'a"b', '"open', '<db:"Heroes">'])
@pytest.mark.parametrize("qrels", ["q\t{}\t1\n", "query-id\tcorpus-id\tscore\nq\t{}\t1\n", "q 0 {} 1\n"])
def test_an_ids_own_quotation_marks_are_kept_in_every_file(name, qrels):
    assert table(saved(f"id\ttext\n{name}\tsu\nHeroes\tvana\n")).ids == [name, "Heroes"]
    assert read_qrels(saved(qrels.format(name)), "utf-8")[0] == {"q": {name: 1}}
    run = saved(f"q Q0 {name} 1 2 r\nq Q0 Heroes 2 1 r\n")
    assert read_run(run, "utf-8", 5, False)[0]["document"].to_list() == [name, "Heroes"]


def test_a_hit_in_quotation_marks_is_a_hit_and_is_named():
    qrels, run = saved('q\t"Heroes"\t1\n', "qrels"), saved('q Q0 "Heroes" 1 2 r\n', "run")
    found = measure(qrels=qrels, runs=[run], k=1)
    assert found.setups["run"].figures["precision"].worst == 1
    assert [note.endswith('(1): "Heroes".') for note in found.notes] == [True, True]


@pytest.mark.parametrize("separator", ",;|\t ")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC, csv.QUOTE_ALL])
def test_what_a_csv_writer_wrote_is_read_back(separator, quoting):
    ids = ["007", '"Heroes"', f"a{separator}7".replace("\t", ",")]
    run = written([["q", "Q0", it, 1, 0.5, "r"] for it in ids], separator, quoting)
    assert read_run(run, "utf-8", 5, False)[0].rows() == [("q", it, 0.5) for it in ids]
    run = written([["q", it, 1] for it in ids], separator, quoting)
    assert read_run(run, "utf-8", 5, False)[0].rows() == [("q", it, -1) for it in ids]
    qrels = written([["q", 0, it, 1] for it in ids], separator, quoting)
    assert read_qrels(qrels, "utf-8")[0] == {"q": dict.fromkeys(ids, 1)}
    if separator != " ":
        assert table(written([["id", "text"], *([it, "su"] for it in ids)], separator, quoting)).ids == ids


def test_a_quoted_query_is_no_comment():
    assert read_run(saved('"#1","Q0","a","1","2","r"\n'), "utf-8", 5, False)[0].rows() == [("#1", "a", 2)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('"q","Q0","b","2","0,5","r"', "decimal comma"),
        ('"q","Q0","","2","0.5","r"', "needs a query, a document"),
        ('"q","Q0","a","2","0.5","r"', "q returns a on line 1 too"),
    ],
)
def test_a_bad_quoted_run(line, words):
    with pytest.raises(GommeError, match=f"line 2: .*{words}"):
        notes_of("run", f'"q","Q0","a","1","0.9","r"\n{line}\n')


def test_fractional_grades_count_and_the_note_names_trec_eval():
    run = saved("q Q0 a 1 2 r\nq Q0 b 2 1 r\n", "run")
    found = measure(qrels=saved("q 0 a 1.0\nq 0 b 2.5\n"), runs=[run], k=2)
    in_proportion = pytrec_eval.RelevanceEvaluator({"q": {"a": 2, "b": 5}}, {"ndcg_cut.2"})
    expected = in_proportion.evaluate({"q": {"a": 2.0, "b": 1.0}})["q"]["ndcg_cut_2"]
    assert found.setups["run"].figures["ndcg"].worst == pytest.approx(expected)
    assert "line 2 has the grade 2.5. Fractions count here, but trec_eval cuts" in found.notes[0]
    assert notes_of("qrels", "q 0 a 1.0\nq 0 b 2\n") == []


@pytest.mark.parametrize("label", ["Total", "TOPLAM", "Genel Toplam", "Total:"])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("table", "id,text,concept\na,su,x\n{},,\n,,\n"),
        ("table", "no;id;text\n1;a;su\n{};1;\n"),
        ("table", "a\tsu\nb\tvana\n{}\t2\n"),
        ("table", "a\tsu\nb\tvana\n{}\t\n"),
        ("table", "a\tsu\nb\tvana\n{}\n"),
        ("qrels", "q\ta\t1\nq\tb\t1\n{}\t2\t2\n"),
        ("qrels", "qid,docid,grade\nq,a,1\n{},,1\n"),
        ("qrels", "q 0 a 1\nq 0 b 1\n{} 0 2 2\n"),
        ("run", "q\ta\t1\nq\tb\t2\n{}\t2\t3\n"),
        ("run", "q,Q0,a,1,2,r\nq,Q0,b,2,1,r\n{},,,3,3,\n"),
        ("run", "q,Q0,a,1,2,r\nq,Q0,b,2,1,r\n{},2,2,3,3,2\n"),
    ],
)
def test_a_closing_total_is_refused_by_its_line(kind, text, label):
    with pytest.raises(GommeError, match="line 3: "):
        notes_of(kind, text.format(label))


@pytest.mark.parametrize(
    ("kind", "first", "total"),
    [
        ("table", "a\tsu\n", "Total\tan oil company\n"),
        ("qrels", "q 0 a 1\n", "Total 0 a 1\n"),
        ("run", "q Q0 a 1 2 r\n", "Total Q0 a 1 2 r\n"),
    ],
)
def test_a_total_that_may_be_data_is_kept_and_named(kind, first, total):
    [note] = notes_of(kind, first + total)
    assert "line 2: 'Total' looks like a spreadsheet's row of totals, but is read as data" in note
    assert notes_of(kind, total + first) == []


@pytest.mark.parametrize("kind", ["qrels", "run"])
def test_a_query_called_total_with_several_rows_is_data(kind):
    assert notes_of(kind, "total\t7\t1\ntotal\t8\t2\n") == []
