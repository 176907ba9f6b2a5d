"""The text layer of a PDF."""

import re
import threading
from contextlib import closing

from ..progress import Progress
from .documents import Documents, Options
from .plain import check_size, from_text
from .source import FileError, Source, damage_reported
from .text import cleaned

# PDFium must never be entered by two threads at once, and two widgets may be loading.
_PDFIUM = threading.Lock()
_BROKEN_WORD = "\ufffe"  # PDFium's mark for a hyphen at the end of a line.
_HYPHENATED = re.compile(r"\b\w+(?:-\w+)+")
_AT_BREAK = re.compile(rf"\b(\w+){_BROKEN_WORD}(\w+)")


def read_pdf(source: Source, options: Options, progress: Progress) -> Documents:
    import pypdfium2

    data, pages, size = source.read(), [], 0
    with _PDFIUM:
        with damage_reported(source.name, "a PDF"):
            document = pypdfium2.PdfDocument(data)
        with closing(document):
            for index in range(len(document)):
                progress(index / len(document))
                with damage_reported(source.name, "a PDF"), closing(document[index]) as page:
                    pages.append(page.get_textpage().get_text_range().strip())
                size += len(pages[-1])
                check_size(source.name, size)
    text = cleaned("\n\n".join(filter(None, pages)))
    if not text.strip():
        reason = "has no text, and may be a scan. Run text recognition (OCR) on it first."
        raise FileError(source.name, reason)
    return from_text(source, _rejoined(text), options)


def _rejoined(text: str) -> str:
    """Words that a line end broke, with their hyphen only if they have one elsewhere."""
    if _BROKEN_WORD not in text:
        return text
    compounds = set(_HYPHENATED.findall(text.lower()))

    def rejoin(match: re.Match[str]) -> str:
        compound = "-".join(match.groups())
        is_compound = compound.lower() in compounds or (match[2].istitle() and match[1].istitle())
        return compound if is_compound else "".join(match.groups())

    return _AT_BREAK.sub(rejoin, text).replace(_BROKEN_WORD, "")
