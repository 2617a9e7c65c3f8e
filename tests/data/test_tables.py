"""A table of documents or queries gives the clean file's rows, or an error that names the line."""

import pytest
from files import saved

from gomme import GommeError
from gomme.data.tables import read_table

pytestmark = pytest.mark.usefixtures("own_folder")


def table(text, encoding="utf-8", limit=9):
    found = read_table(saved(text, encoding=encoding), encoding, limit, "")
    return found.ids, found.texts, found.concepts


@pytest.mark.parametrize(
    "text",
    [
        'id,text,concept\n007,"vana, açık",a\n7,su,b',
        "\ufeffID;Text;Concept\r\n007;vana, açık;a\r\n;;\r\n7;su;b\r\n",
        "Belgeler, 2026\n\nconcept\t_id\ttext\na\t007\tvana, açık\nb\t7\tsu\n",
        'sep=,\r"İD", "TEXT", "concept",,\r 007 , "vana, açık", a ,,\rİD,TEXT,concept,,\r7,su,b\r',
        "id|title|text|concept|note\n007|vana,|açık|a|x\n7||su|b\n",
        '{"id": "007", "text": "vana, açık", "concept": "a"}\n\n'
        '{"_id": 7, "Text": "su", "title": null, "concept": "b"}',
    ],
)
def test_a_table_in_any_form(text):
    assert table(text) == (["007", "7"], ["vana, açık", "su"], ["a", "b"])


def test_a_key_of_json_lines_may_come_and_go_between_batches(monkeypatch):
    monkeypatch.setattr("gomme.data.reader.BATCH", 1)
    rows = [
        '{"id": 1, "text": "su"}',
        '{"id": 2, "title": "Vana", "text": "açık"}',
        '{"id": 3, "Text": "kış"}',
    ]
    assert table("\n".join(rows))[:2] == (["1", "2", "3"], ["su", "Vana açık", "kış"])


def test_only_the_name_that_counts_must_hold_a_text():
    assert table('{"id": "a", "text": "su", "query": ["x", "y"]}')[1] == ["su"]


def test_a_title_alone_is_not_searched():
    assert table("id,title,body\na,Vana,su\n")[1] == []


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
        ("a,su\n", "line 1: .*no header names an id column"),
        ("id,text\n", "found no document or query"),
        ("id,text\na,su\n\na,vana\n", "line 4: the id a is on line 2 too"),
        ("id,text\n,su\n", "line 2: it has no id"),
        ("id,text\na,su, vana\n", "line 2: the columns are id, text, but this has 3 cells"),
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


def test_a_file_past_the_limit_is_refused_unread():
    with open("huge.csv", "wb") as file:
        file.truncate(2**31 + 1)
    with pytest.raises(GommeError, match="over the limit of 2,048 MiB"):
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
    assert table(text) == (["007", "7"], ["vana, açık", "su"], [])


@pytest.mark.parametrize("title", ["Our documents\n", "Our documents\t\n\t\n"])
def test_a_title_above_a_tsv_without_a_header_is_no_document(title):
    assert table(f"{title}7\tvana\n8\tsu\n")[0] == ["7", "8"]
