"""Files for tests, written by other libraries than those that read them."""

import io
import warnings
import zipfile

import docx
import openpyxl
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from orangecontrib import orngtext


def write(path, content, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def write_all(folder, files):
    for name, content in files.items():
        write(folder / name, content)
    return folder


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def word(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def pdf(*pages):
    buffer = io.BytesIO()
    with (
        rc_context({"pdf.fonttype": 42}),
        PdfPages(buffer, metadata={"CreationDate": None}) as file,
    ):
        for text in pages:
            figure = Figure()
            figure.text(0.1, 0.5, text)
            file.savefig(figure)
    return buffer.getvalue()


def shown(table, name):
    """A column as Orange shows it."""
    return [str(row[name]) for row in table]


def texts(table):
    return table.get_column("text").tolist()


def records(table):
    categories = shown(table, "category") if table.domain.class_var else [None] * len(table)
    return list(zip(shown(table, "name"), categories, texts(table), strict=True))


def load_quietly(path, **options):
    """`load`, where a warning is a failure."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", orngtext.TextWarning)
        return orngtext.load(path, **options)
