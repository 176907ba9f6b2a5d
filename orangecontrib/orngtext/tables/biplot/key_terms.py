"""What a selection of documents or terms is made of."""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp
from Orange.data import ContinuousVariable, Domain, StringVariable, Table, Variable

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.biplot.framing import best
from orangecontrib.orngtext.core.keyness import Keyness, keyness, most_typical
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.biplot.context import source_words, term_spans
from orangecontrib.orngtext.tables.biplot.new_documents import NewDocuments
from orangecontrib.orngtext.tables.biplot.views import category_code, chosen_categories
from orangecontrib.orngtext.tables.correspondence import (
    Analysis,
    Choice,
    category_codes,
    mask_of,
)

_FAVOURED, _AVOIDED = 200, 50
_EXCERPTS, _HIGHLIGHTED = 30, 12
_EXCERPT_LENGTH, _LONGEST_SHOWN = 360, 20_000


def key_terms(
    analysis: Analysis,
    documents: Choice = (),
    *,
    category: str | None = None,
    by: str | Variable | None = None,
    axes: tuple[int, int] = (1, 2),
    top: int = 50,
) -> Table:
    """The `top` terms that set some documents apart from the others, best first.

    Give the documents by name, by place or as a mask; or else a `category` of the variable `by`.
    The columns are `inside`, `outside`, the signed `log-likelihood`, and the `contribution` to
    and `cos²` on the two `axes`. The meta `term` is joined by `words` for letter n-grams.
    """
    selected = mask_of(documents, analysis.document_names, "document")
    if category is not None:
        if selected.any():
            raise TextError("Give either documents or a category, not both.")
        variable = chosen_categories(analysis, by)
        selected = category_codes(analysis.table, variable) == category_code(variable, category)
    if selected.all() or not selected.any():
        raise TextError("Key terms compare documents with the rest. Choose some, but not all.")
    scores = keyness(analysis.counts, selected)
    terms = best(scores.log_likelihood, scores.inside + scores.outside > 0, max(top, 0))
    contributions, cos2 = term_statistics(analysis, axes, terms)
    numbers = {
        "inside": scores.inside[terms],
        "outside": scores.outside[terms],
        "log-likelihood": scores.log_likelihood[terms],
        "contribution": contributions,
        "cos²": cos2,
    }
    texts = {"term": [analysis.terms[term] for term in terms]}
    if words := source_words(analysis, terms, selected):
        texts["words"] = words
    domain = Domain(map(ContinuousVariable, numbers), None, list(map(StringVariable, texts)))
    metas = np.array(list(texts.values()), object).T
    table = Table.from_numpy(domain, np.column_stack(list(numbers.values())), None, metas)
    table.name = "Key terms"
    return table


def term_statistics(
    analysis: Analysis, axes: tuple[int, int], terms: Ints
) -> tuple[Floats, Floats]:
    """Some terms' contributions to a pair of axes, and their cos² on it."""
    plane, points = analysis.plane(axes), analysis.columns
    contributions = analysis.plane_contributions(points, plane)[terms]
    return contributions, points.cos2[terms][:, plane].sum(axis=1)


@dataclass(frozen=True)
class Excerpt:
    """A passage and the whole document, as pieces that are in turn plain and highlighted."""

    document: int
    """Its row in the table. New documents are counted on after the last."""
    name: str
    pieces: list[str]
    whole: list[str]


@dataclass(frozen=True, eq=False)
class Digest:
    """The terms and the documents that describe a selection."""

    selected: Mask | None
    """The selected documents of the analysed table, if there are any."""
    compared: int
    """How many documents, new ones included, `scores` compare with the rest."""
    terms: Ints
    scores: Keyness
    words: list[str] | None
    documents: Ints
    """The selected documents, or those that have the selected terms; the most typical first."""
    excerpts: list[Excerpt]


def digest(
    analysis: Analysis,
    axes: tuple[int, int],
    documents: Mask,
    terms: Mask,
    progress: Progress = silent,
    new: NewDocuments | None = None,
) -> Digest:
    """Selected documents are described by their key terms, else the view by its leading terms.

    The mask `documents` runs on over the `new` ones.
    """
    counts, names, texts = analysis.counts, analysis.document_names, analysis.texts
    analysed, chosen_new = np.split(documents, [len(names)])
    if new is not None and chosen_new.any():
        # Those that are not selected are no part of what the selection is compared with.
        counts = sp.vstack([counts, sp.diags(chosen_new.astype(float)) @ new.counts], "csr")
        names, texts = names + new.names, texts + new.texts
    documents = documents[: len(names)]
    scores = keyness(counts, documents)
    progress(0.2)
    selected = analysed if analysed.any() else None
    if compared := 0 if analysed.all() else int(documents.sum()):
        ratios = scores.log_likelihood
        kept = np.concatenate(
            [best(ratios, ratios > 0, _FAVOURED), best(-ratios, ratios < 0, _AVOIDED)]
        )
        listed = best(ratios, terms | np.isin(np.arange(len(terms)), kept), len(terms))
        weights = np.sqrt(np.maximum(ratios, 0))
    else:
        weights = analysis.plane_contributions(analysis.columns, analysis.plane(axes))
        allowed = terms if terms.any() else analysis.columns.active
        listed = best(weights, allowed, max(int(terms.sum()), _FAVOURED))
        weights = terms.astype(float) if terms.any() else np.sqrt(weights)
    rows = most_typical(
        counts, np.flatnonzero(documents if documents.any() else counts @ terms), weights
    )
    progress(0.4)
    words = source_words(analysis, listed, selected, progress)
    highlighted = listed[weights[listed] > 0][:_HIGHLIGHTED]
    excerpts = _excerpts(
        analysis, [(row, names[row], texts[row]) for row in rows[:_EXCERPTS].tolist()], highlighted
    )
    return Digest(selected, compared, listed, scores, words, rows, excerpts)


def _excerpts(
    analysis: Analysis, documents: list[tuple[int, str, str]], terms: Ints
) -> list[Excerpt]:
    found = term_spans(analysis, terms, [text[:_LONGEST_SHOWN] for _, _, text in documents])
    return [
        Excerpt(
            document,
            name,
            _pieces(text, spans, _richest_start(text, spans), _EXCERPT_LENGTH),
            _pieces(text, spans, 0, _LONGEST_SHOWN),
        )
        for (document, name, text), spans in zip(documents, found, strict=True)
    ]


def _richest_start(text: str, spans: list[tuple[int, int]]) -> int:
    """The start of a text or, if that has few of the spans, of the passage that has the most."""
    starts = np.array([0, *(start for start, _ in spans)])
    within = np.searchsorted(starts, starts + _EXCERPT_LENGTH - 60) - np.arange(len(starts))
    if len(text) <= _EXCERPT_LENGTH or 2 * (within[0] - 1) >= within.max() - 1:
        return 0
    first = int(starts[within.argmax()])
    return text.find(" ", max(first - 40, 0), first) + 1 or first


def _pieces(text: str, spans: list[tuple[int, int]], position: int, length: int) -> list[str]:
    end = position + length
    end = len(text) if end >= len(text) else max(text.rfind(" ", end - 30, end), end - 30)
    pieces, opening = [], "… " if position else ""
    for start, stop in spans:
        if position <= start and stop <= end:
            pieces += [text[position:start], text[start:stop]]
            position = stop
    pieces.append(text[position:end] + (" …" if end < len(text) else ""))
    return [opening + pieces[0], *pieces[1:]]
