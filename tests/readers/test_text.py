import gzip
import lzma

import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError
from orangecontrib.orngtext.readers.text import read_text, read_word_list
from tests.files import records, texts, write
from tests.helpers import row

CROATIAN = "Igrači su jučer pobijedili, a navijači će slaviti još dugo. Đaci žele čokoladu."
FRENCH = "Le café était très bon cet été. Où est la fenêtre ? L’œuvre coûte 5 €."
CHINESE = "计算机网络是现代社会的重要基础，我们每天都在使用它来学习和工作。"
SAVED = [
    *((CROATIAN, e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1250")),
    (FRENCH, "cp1252"),
    (FRENCH, "mac-roman"),
    (CHINESE, "gb18030"),
    (CHINESE, "utf-16"),
]
WRAPPED = {
    "a.txt": "{}\n",
    "a.md": "*{}*\n",
    "a.html": '<meta charset="utf-8">\n<p>{}</p>\n',
    "a.csv": 'name,text\na,"{}"\n',
    "a.TSV": "name\ttext\na\t{}\n",
    "a.jsonl": '{{"name": "a", "text": "{}"}}\n',
    "a.xml": '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<set><document id="a"><content>{}</content></document></set>',
    "a.sgm": '<REUTERS NEWID="a">\n<TEXT><BODY>{}</BODY></TEXT></REUTERS>',
}


@pytest.mark.parametrize("name", WRAPPED)
@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=[encoding for _, encoding in SAVED])
def test_every_reader_takes_every_encoding_and_line_end(tmp_path, name, text, encoding):
    for end in ("\n", "\r\n", "\r"):
        path = write(tmp_path / name, WRAPPED[name].format(text).replace("\n", end), encoding)
        assert records(orngtext.load(path)) == [("a", None, text)]


def test_one_accent_far_into_a_file_counts(tmp_path):
    text = "plain words here\n" * 100_000 + "in Zürich"
    assert read_text(write(tmp_path / "a.txt", text, "cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"), [(CROATIAN, "cp1250"), (CHINESE, "gb18030")], ids=["hr", "zh"]
)
def test_another_language_far_into_a_file_decides_its_encoding(tmp_path, text, encoding):
    text = "plain words here\n" * 100_000 + text
    assert read_text(write(tmp_path / "a.txt", text, encoding)) == text


def test_one_bad_byte_is_named_and_does_not_garble_the_rest(tmp_path):
    path = write(tmp_path / "a.txt", f"{CROATIAN}\n".encode() * 300 + b"caf\xe9")
    with pytest.raises(TextError, match="line 301: is not valid utf-8"):
        read_text(path)


def test_a_page_that_claims_latin_1_is_read_as_browsers_read_it(tmp_path):
    path = write(tmp_path / "a.html", '<meta charset="iso-8859-1"><p>“café”', "cp1252")
    assert texts(orngtext.load(path)) == ["“café”"]


def test_a_chosen_encoding_wins(tmp_path):
    assert read_text(write(tmp_path / "a.txt", "čaj", "cp1250"), "cp1252") == "èaj"


def test_a_wrong_encoding_names_the_line(tmp_path):
    path = write(tmp_path / "a.txt", "tea\nčaj", "cp1250")
    with pytest.raises(TextError, match=r"a\.txt, line 2: is not valid utf-8"):
        read_text(path, "utf-8")
    with pytest.raises(TextError, match="Unknown encoding 'klingon'"):
        read_text(path, "klingon")


def test_a_binary_file_is_no_text(tmp_path):
    with pytest.raises(TextError, match="not a text file"):
        read_text(write(tmp_path / "a.txt", bytes(range(256)) * 4))


def test_terminal_colours_and_control_characters_go(tmp_path):
    path = write(tmp_path / "a.txt", "so \x1b[32mgreen\x1b[0m tea\x0ccup")
    assert read_text(path) == "so green tea cup"


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("xz", lzma)])
def test_compressed_files_are_read_by_their_inner_suffix(tmp_path, suffix, module):
    path = write(tmp_path / f"a.csv.{suffix}", module.compress(b"text\nred wine\n"))
    assert records(orngtext.load(path)) == [("a 1", None, "red wine")]


def test_a_word_list_as_notepad_saves_it(tmp_path):
    path = write(tmp_path / "stop.txt", "The \r\n\r\nof course\r\nšto", "utf-8-sig")
    assert read_word_list(path) == ["The", "of course", "što"]


def test_a_text_file_is_one_document_or_one_a_line_or_paragraph(tmp_path):
    path = write(tmp_path / "a.txt", "one\r\ntwo\r\n \r\n\r\nthree\r\n")
    assert texts(orngtext.load(path)) == ["one\ntwo\n \n\nthree"]
    assert texts(orngtext.load(path, split="paragraph")) == ["one\ntwo", "three"]
    assert records(orngtext.load(path, split="line"))[2] == ("a 3", None, "three")
    with pytest.raises(TextError, match="line, paragraph"):
        orngtext.load(path, split="page")


def test_soft_hyphens_no_break_spaces_and_ligatures_make_no_new_words(tmp_path):
    table = orngtext.load(write(tmp_path / "a.txt", "of\xadfice\xa0oﬃce office"))
    assert row(orngtext.bag_of_words(table)) == {"office": 3}
