"""HTML, Markdown, Word and PDF."""

import docx
import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError
from tests.files import pdf, saved, texts, word, write, zipped


@pytest.fixture
def text(tmp_path):
    return lambda name, content: texts(orngtext.load(write(tmp_path / name, content)))[0]


def test_html_gives_what_a_reader_sees(text):
    page = """<html><head><title>Tea</title><style>p {}</style><script>if (a<b) go()</script>
    <body><nav>Home</nav><p>Gr<b>ee</b>n
    tea &amp; milk<br>now<!-- hidden --><p>Unclosed<table><tr><td>red<td>wine</table>end"""
    assert text("a.htm", page) == "Tea\n\nGreen tea & milk\nnow\n\nUnclosed\n\nred\n\nwine\n\nend"


def test_html_loses_nothing_under_unclosed_tags_or_after_its_end(text):
    assert text("a.html", "<font>w " * 1000 + "</body></html>last").split() == ["w"] * 1000 + [
        "last"
    ]


def test_markdown_loses_its_marks_and_addresses(text):
    source = "---\nlayout: post\n---\n# Tea\n\nA **[cup](http://x.org/a)** of_it\n\n- one\n- two\n"
    assert text("a.md", source) == "Tea\n\nA cup of_it\n\none\n\ntwo"


def test_markdown_that_mentions_a_tag_loses_nothing_after_it(text):
    source = '+++\ntitle = "a"\n+++\n<style>p {}</style>\n\nUse <script> here\n\nThe end'
    assert text("a.md", source) == "Use <script> here\n\nThe end"


def test_centred_lines_and_buttons_do_not_run_together(text):
    page = "<center>a</center><center>b</center><button>c</button><button>d</button>"
    assert text("a.html", page).split() == ["a", "b", "c", "d"]


def test_word_keeps_runs_together_and_tables_in_place(text):
    document = docx.Document()
    paragraph = document.add_paragraph("Gr")
    paragraph.add_run("een čaj").bold = True
    for cell, content in zip(document.add_table(1, 2).rows[0].cells, ["red", "wine"], strict=True):
        cell.text = content
    document.add_paragraph("a\tb")
    assert text("a.docx", saved(document)) == "Green čaj\n\nred\n\nwine\n\na\tb"


def test_word_takes_tracked_changes_as_accepted_and_adds_footnotes(text):
    def part(body):
        return f'<w:d xmlns:w="urn:w"><w:p>{body}</w:p></w:d>'

    changes = "<w:del><w:delText>old</w:delText></w:del><w:ins><w:t>new</w:t></w:ins>"
    changes += "<w:moveFrom><w:t>moved</w:t></w:moveFrom><w:instrText>PAGE</w:instrText>"
    files = {"word/footnotes.xml": part("<w:t>note</w:t>"), "word/document.xml": part(changes)}
    assert text("a.docx", zipped(files)) == "new\n\nnote"


def test_word_splits_by_paragraph(tmp_path):
    path = write(tmp_path / "a.docx", word("one", "", "two"))
    assert texts(orngtext.load(path, split="paragraph")) == ["one", "two"]


def test_pdf_pages_come_in_order_with_broken_words_whole(text):
    content = pdf("Čaj is a tradi-\ntional drink", "A well-known and well-\nknown fact")
    assert (
        text("a.pdf", content) == "Čaj is a traditional drink\n\nA well-known and well-known fact"
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", pdf(""), "has no text, and may be a scan"),
        ("a.pdf", b"plain", "not a PDF"),
        ("a.docx", b"plain", "not a Word document"),
        ("a.docx", zipped({"a.txt": "a"}), "not a Word document"),
        ("a.xlsx", word("a"), "not an Excel workbook"),
        ("a.doc", b"plain", r"Save it as \.docx"),
        ("a.html", b"<p> </p>", "is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_named_as_such(text, name, content, message):
    with pytest.raises(TextError, match=message):
        text(name, content)
