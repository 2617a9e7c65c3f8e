"""Files as people save them give the clean file's result, or an error that names the line."""

import re
from pathlib import Path

import pytest

from gomme import GommeError, measure
from gomme.data.qrels import read_qrels
from gomme.data.runs import read_run
from gomme.data.tables import read_table


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text, name="file.txt", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def table(text, encoding="utf-8", limit=9):
    found = read_table(saved(text, encoding=encoding), encoding, limit, "")
    return found.ids, found.texts, found.concepts


@pytest.mark.parametrize(
    "text",
    [
        'id,text,concept\n007,"vana, açık",a\n7,su,b',
        "\ufeffID;Text;Concept\r\n007;vana, açık;a\r\n;;\r\n7;su;b\r\n",
        "Belgeler, 2026\n\nconcept\t_id\ttext\na\t007\tvana, açık\nb\t7\tsu\n",
        'sep=,\r"İD", "TEXT", "concept",,\r 007 , "vana, açık", a ,,\rid,text,concept,,\r7,su,b\r',
        "id|title|text|concept|note\n007|vana,|açık|a|x\n7||su|b\n",
        '{"id": "007", "text": "vana, açık", "concept": "a"}\n\n'
        '{"_id": 7, "Text": "su", "title": null, "concept": "b"}',
    ],
)
def test_a_table_in_any_form(text):
    assert table(text) == (["007", "7"], ["vana, açık", "su"], ["a", "b"])


def test_a_key_of_json_lines_may_come_and_go_between_batches(monkeypatch):
    monkeypatch.setattr("gomme.data.records.BATCH", 1)
    rows = [
        '{"id": 1, "text": "su"}',
        '{"id": 2, "title": "Vana", "text": "açık"}',
        '{"id": 3, "Text": "kış"}',
    ]
    assert table("\n".join(rows))[:2] == (["1", "2", "3"], ["su", "Vana açık", "kış"])


def test_a_title_alone_is_not_searched():
    assert table("id,title,body\na,Vana,su\n")[1] is None


def test_quotes_in_plain_tsv_are_text():
    assert table('id\ttext\na\t"one\nb\ttwo"\nc\t"x" y\n')[1] == ['"one', 'two"', '"x" y']
    assert table('id\ttext\na\t"one\ntwo"\nb\t"a ""b"""\n')[1] == ["one\ntwo", 'a "b"']


@pytest.mark.parametrize("encoding", ["cp1254", "utf-16"])
def test_another_encoding_is_read_only_when_named(encoding):
    assert table("id,text\na,ışık\n", encoding)[1] == ["ışık"]
    with pytest.raises(GommeError, match=r"file.txt, line [12]: it is not utf-8 text.*--encoding"):
        read_table("file.txt", "utf-8", 9, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,su\n", "line 1: no header names an id column"),
        ("id,text\n", "has no rows"),
        ("id,text\na,su\n\na,vana\n", "line 4: the id a is on line 2 too"),
        ("id,text\n,su\n", "line 2: it has no id"),
        ("id,text\na,su, vana\n", "line 2: the header has 2 cells, and this has 3"),
        ('id,text\na,"x\ny"\nb,"su\nc,vana\n', "line 4: a quote is not closed"),
        ("id,text,Text\na,b,c\n", "two columns are called text"),
        ('{"id": 1}\n{"id": 2} {"id": 3}\n', "line 2: it is not a JSON object"),
        ('{"id": 1, "text": ["a"]}\n', "line 1: its text is a list"),
        ("id\n" + "\n".join("0123456789"), "over the limit of 9 rows"),
        ("id\n" + "x\n" * 99, "over the limit of 9 rows"),
    ],
)
def test_a_bad_table(text, message):
    with pytest.raises(GommeError, match=message):
        table(text)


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
    assert read_qrels(saved(text), "utf-8") == {"1": {"007": 2, "7": -1}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found no judgement"),
        ("q1 0 a 1\nq1 0 b\n", "line 2: 'q1 0 b' is no judgement"),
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
    assert read_run(saved(text), "utf-8", 5, False).rows() == [
        ("1", "007", 0.700000002),
        ("1", 'a"b', 0.700000001),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("q Q0 b 2 nan r", "has the score nan"),
        ("q Q0 b 2 -inf r", "has the score -inf"),
        ("q Q0 b 2 0,5 r", "one like 0.5 for its score"),
        ("q Q0 b", "needs a number"),
        ("q Q0 my file 2 0.5 r", "no space inside an id"),
        ("q Q0 a 9 0.1 r", "q returns a on line 1 too"),
    ],
)
def test_a_bad_run(monkeypatch, line, message):
    monkeypatch.setattr("gomme.data.runs.PIECE", 50)
    filler = "".join(f"q Q0 d{number} 1 0.5 r\n\n" for number in range(20))
    with pytest.raises(GommeError, match=f"file.txt, line 42: .*{re.escape(message)}"):
        read_run(saved(f"q Q0 a 1 0.9 r\n{filler}{line}\n"), "utf-8", 1, False)


def test_turkish_is_lower_cased_and_composed():
    corpus = saved("id,text,concept\na,kara,x\nb,I\u0307zmir,ıs\nc,IŞIK,y\nd,c\u0327ay,z\n", "corpus.csv")
    queries = saved("id,text,concept\n1,izmir,IS\n2,ışık,y\n3,ÇAY,z\n4,yok,other\n", "queries.csv")
    found = measure(corpus, queries, k=1, language="tr")
    assert [setup.figures["precision"].worst for setup in found.setups.values()] == [1, 1]
    assert found.notes == [
        "Labels taken as one (1): ıs = IS.",
        "Queries left out, with a concept that no document has (1): 4.",
    ]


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


def test_a_file_past_the_limit_is_refused_unread():
    with open("huge.csv", "wb") as file:
        file.truncate(2**31 + 1)
    with pytest.raises(GommeError, match="over the limit of 2 GiB"):
        read_table("huge.csv", "utf-8", 9, "")


@pytest.mark.parametrize(
    "text",
    [
        "007\tvana, açık\n7\tsu\n",
        "\ufeffCollection\r\n\r\n007\tvana, açık\r\n7\tsu",
        '{"docid": "007", "contents": "vana, açık"}\n{"id": "7", "text": "su", "meta": {"a": 1}}',
        "PID;Contents\n007;vana, açık\n7;su\n",
    ],
)
def test_the_layouts_of_public_collections(text):
    assert table(text) == (["007", "7"], ["vana, açık", "su"], None)


def test_what_trec_eval_reads_is_read_alike():
    query, document = "q,1;\u00a0é", 'a#b|"' + "x" * 5000
    comments = "#no space\n" * 30
    run = f"{comments}{query} it {document} 1 0.5 r\n  #q Q0 c 2 9 r\n{query}\vit\fd 2 1e-1 r more words\n"
    assert read_run(saved(run), "utf-8", 5, False).rows() == [(query, document, 0.5), (query, "d", 0.1)]
    assert read_run(saved("q Q0 a - 0.5 r\nq Q0 b - 0.4 r\n"), "utf-8", 5, False)["document"].to_list() == [
        "a",
        "b",
    ]
    assert read_qrels(saved(f"{comments}{query} 0 {document} 1\n#q 0 c 1\n"), "utf-8") == {
        query: {document: 1}
    }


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


@pytest.mark.parametrize("title", ["Our documents\n", "Our documents\t\n\t\n"])
def test_a_title_above_a_tsv_without_a_header_is_no_document(title):
    assert table(f"{title}7\tvana\n8\tsu\n")[0] == ["7", "8"]


@pytest.mark.parametrize("separator", [",", ";", "|", "\t", ", ", " ; "])
@pytest.mark.parametrize("document", ["Apollo 11", "Su Arıtma Tesisi", "1 2 3 4 5"])
def test_a_space_inside_a_cell_of_a_run_moves_no_column(separator, document):
    rows = [["q 1", "Q0", document, "1", "2.5", "my run"], ["q 1", "Q0", "b", "2", "1.5", "my run"]]
    run = saved("".join(separator.join(row) + "\n" for row in rows))
    assert read_run(run, "utf-8", 5, False).rows() == [("q 1", document, 2.5), ("q 1", "b", 1.5)]


def test_a_space_after_each_comma_is_no_part_of_an_id():
    assert read_run(saved("q1, a, 1\nq1, b, 2\n"), "utf-8", 1, False).rows() == [("q1", "a", -1)]
    assert read_qrels(saved("q1, a, 1\nq1, b, 0\n"), "utf-8") == {"q1": {"a": 1, "b": 0}}


def test_tabs_and_spaces_may_both_part_a_runs_columns():
    run = saved("q Q0 a\t1\t2.5\tr\nq Q0\tb\t2\t1.5\tr\tmore\n")
    assert read_run(run, "utf-8", 5, False).rows() == [("q", "a", 2.5), ("q", "b", 1.5)]


@pytest.mark.parametrize("text", ["q1 Q0 a\nq1 Q0 b 2 1.5 r", 'q1,Q0,"a\nb",1,2.5,r\nq1,Q0,c,2,1.5,r'])
def test_a_first_result_that_breaks_off_is_no_title(text):
    with pytest.raises(GommeError, match="line 1"):
        read_run(saved(text), "utf-8", 2, False)


@pytest.mark.parametrize("line", ["q1\t\t1", "\ta\t1", "q1\ta\t"])
def test_a_first_result_with_an_empty_cell_is_no_title(line):
    with pytest.raises(GommeError, match="line 1"):
        read_run(saved(f"{line}\nq1\tb\t2\nq1\tc\t3\n"), "utf-8", 2, False)
