"""Dependency parses by spaCy, which is optional, with a model that the user has installed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent

# The parser's memory grows with a text's length, and it cannot be cancelled within a batch.
_LONGEST_PIECE = 5000
_PIECES_AT_ONCE = 16


def parse_texts(texts: Sequence[str], model: str, progress: Progress = silent) -> list[str]:
    """Each text as CoNLL-U. `model` is the name of an installed spaCy model, or its folder."""
    progress(0)
    pipeline = _load(model)
    pieces = ((piece, row) for row, text in enumerate(texts) for piece in _pieces(text))
    sentences: list[list[str]] = [[] for _ in texts]
    done, total = 0, sum(map(len, texts))
    for parsed, row in pipeline.pipe(pieces, as_tuples=True, batch_size=_PIECES_AT_ONCE):
        sentences[row] += map(_as_conllu, parsed.sents)
        done += len(parsed.text)
        progress(done / total)
    return ["\n\n".join(own) for own in sentences]


@lru_cache(maxsize=1)
def _load(model: str) -> Any:
    try:
        import spacy
    except ImportError:
        raise TextError(
            "Parsing needs spaCy, which is not installed. Install it with "
            "pip install 'Orange3-OrngText[parse]', and a model for your language. "
            "Or load CoNLL-U files, which are parsed already."
        ) from None
    try:
        pipeline = spacy.load(model, exclude=["ner"])
    except (OSError, ValueError, AttributeError, ImportError) as error:
        installed = ", ".join(sorted(spacy.util.get_installed_models())) or "none"
        raise TextError(
            f"The spaCy model '{model}' cannot be loaded. Installed models: {installed}. "
            "Get one with: python -m spacy download NAME"
        ) from error
    if not any("token.dep" in pipeline.get_pipe_meta(n).assigns for n in pipeline.pipe_names):
        raise TextError(f"The spaCy model '{model}' has no parser. Name another.")
    return pipeline


def _pieces(text: str) -> Iterator[str]:
    """The paragraphs, each on one line. A long one is cut, after a full stop if it has one."""
    for paragraph in text.encode(errors="replace").decode().split("\n\n"):
        line, start = " ".join(paragraph.split()), 0
        while start < len(line):
            end = start + _LONGEST_PIECE
            if end < len(line):
                stops = (line.rfind(mark, start + 1, end) + 1 for mark in (". ", "。", " "))
                end = next(filter(None, stops), end)
            yield line[start:end].strip()
            start = end


def _as_conllu(sentence: Any) -> str:
    lines = []
    for number, token in enumerate(sentence, 1):
        head = 0 if token.head.i == token.i else token.head.i - sentence.start + 1
        cells = number, token.text, token.lemma_, token.pos_, "", "", head, token.dep_, "", ""
        lines.append("\t".join(str(cell) or "_" for cell in cells))
    return "\n".join(lines)
