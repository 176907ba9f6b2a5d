"""The `parse` column: adding it with spaCy, and reading it as words and dependencies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from Orange.data import StringVariable, Table, Variable

from orangecontrib.orngtext.core.arrays import Ints, number, number_strings, offsets_of
from orangecontrib.orngtext.core.splitting import is_word, normalise
from orangecontrib.orngtext.core.thesaurus.grammar import Parse
from orangecontrib.orngtext.core.tokens import (
    BOUNDARY,
    Batch,
    concatenate,
    merge_types,
    text_batches,
)
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Tag
from orangecontrib.orngtext.languages.parser import parse_texts
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage
from orangecontrib.orngtext.readers.conllu import FIELDS, PARSE
from orangecontrib.orngtext.tables.columns import original, with_metas
from orangecontrib.orngtext.tables.preprocess import text_source
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.source import strings, text_columns

CONTENT_TAGS = {
    "NOUN": Tag.NOUN,
    "PROPN": Tag.NOUN,
    "ADJ": Tag.ADJECTIVE,
    "VERB": Tag.VERB,
    "ADV": Tag.OTHER,
}
_WORD_LINE = r"^[1-9][0-9]{0,8}(\t[^\t]+){5}\t([0-9]{1,9}|_)(\t[^\t]+){3}$"
_OTHER_LINE = r"^\s*$|^#|^[0-9]+[-.][0-9]+\t"
_DOCUMENT_END = "\n0" + "\t" * 6 + "0" + "\t" * 3


def parse(table: Table, model: str, *, progress: Progress = silent) -> Table:
    """The table with the string meta `parse`: its texts parsed by a spaCy model, as CoNLL-U."""
    parses = parse_texts(text_source(table).texts(table), model, progress)
    earlier = parse_column(table)
    added = StringVariable(PARSE), np.array(parses, object)
    return with_metas(table, [added], [] if earlier is None else [earlier])


def parse_column(table: Table) -> Variable | None:
    return next((v for v in text_columns(table) if PARSE in (v.name, original(v).name)), None)


@dataclass(frozen=True, eq=False)
class Parsed:
    """The parser's tokens, with its lemmas and tags. A type is a form with one lemma and tag."""

    words: Words
    parse: Parse
    tags: Ints


def read_parses(table: Table, recipe: Recipe, progress: Progress = silent) -> Parsed:
    """The table's parses. Of the recipe, the letter case, removed words and merges apply."""
    if (variable := parse_column(table)) is None:
        raise TextError(
            "Grammatical relations need parses. Load CoNLL-U files, or name a spaCy model; "
            "spaCy comes with pip install 'Orange3-OrngText[parse]'."
        )
    parts = parallel_map(_read, text_batches(strings(table, variable)), stage(progress, 0, 0.8))
    analyses, new_ids = merge_types([batch for batch, _ in parts], "\t\t\t")
    joined = concatenate(
        [], [(own.take(b.ids), b.offsets) for own, (b, _) in zip(new_ids, parts, strict=True)]
    )
    forms, lemmas, tags, labels = zip(*(x.split("\t") for x in analyses.to_pylist()), strict=True)
    steps = np.concatenate([np.empty(0, np.int32), *(steps for _, steps in parts)])
    if len(steps) > len(joined) and not (steps.any() and set(tags) & set(CONTENT_TAGS)):
        raise TextError(
            "The parses have no heads or no universal tags (HEAD and UPOS). "
            "Name a spaCy model to parse the texts, or use a window of words."
        )
    is_tagged = (np.isin(tags, own) for own in (("NOUN", "PROPN"), "ADJ", "ADP"))
    found = Parse(
        np.arange(len(steps)) + steps, joined.ids, labels, *(x.take(joined.ids) for x in is_tagged)
    )
    progress(0.9)
    terms, term_of, is_stop = _terms(forms, lemmas, tags, recipe)
    written = replace(joined, types=[form.replace(" ", "\xa0") for form in forms])
    bits = np.array([CONTENT_TAGS.get(tag, Tag.STOP) for tag in tags], np.uint8)
    return Parsed(Words(written, terms, term_of, is_stop, _no_tagger), found, bits)


def locate_joined(texts: Sequence[str]) -> list[Ints]:
    """The start and end of each token in texts that `Tokens.joined` made."""
    edges = (offsets_of([len(token) + 1 for token in text.split(" ")]) for text in texts)
    return [np.column_stack([own[:-1], own[1:] - 1]) for own in edges]


def _read(parses: Sequence[str]) -> tuple[Batch, Ints]:
    """Each token as its form, lemma, tag and label; and how far on its head is."""
    ended = pa.array([text + _DOCUMENT_END for text in parses], pa.large_string())
    lines = pc.utf8_rtrim(pc.split_pattern(ended, "\n").flatten(), "\r")
    is_token = pc.or_(
        pc.match_substring_regex(lines, _WORD_LINE), pc.equal(lines, _DOCUMENT_END[1:])
    )
    others = lines.filter(pc.invert(is_token))
    wrong = others.filter(pc.invert(pc.match_substring_regex(others, _OTHER_LINE)))
    if len(wrong):
        raise _not_conllu(wrong[0].as_py())
    lines = lines.filter(is_token)
    rows = pc.split_pattern(lines, "\t")

    def cells(name: str) -> pa.Array:
        return pc.list_element(rows, FIELDS.index(name))

    numbers, heads = (
        pc.replace_substring(cells(name), "_", "0").cast(pa.int32()).to_numpy()
        for name in ("ID", "HEAD")
    )
    steps = np.where(heads > 0, heads - numbers, 0)
    # A head is in its word's sentence only if the word found there has that number.
    astray = (heads > 0) & (numbers.take(np.arange(len(steps)) + steps, mode="wrap") != heads)
    if astray.any():
        raise _not_conllu(lines[int(astray.argmax())].as_py())
    kept = (cells(name) for name in ("FORM", "LEMMA", "UPOS", "DEPREL"))
    ids, types = number(pc.binary_join_element_wise(*kept, pa.scalar("\t", pa.large_string())))
    return Batch(types, ids, np.append(0, np.flatnonzero(numbers == 0) + 1)), steps


def _not_conllu(line: str) -> TextError:
    return TextError(
        f"The column '{PARSE}' is not valid CoNLL-U at {line[:60]!r}. "
        "Load the files again, or name a spaCy model."
    )


def _terms(
    forms: Sequence[str], lemmas: Sequence[str], tags: Sequence[str], recipe: Recipe
) -> tuple[list[str], Ints, np.ndarray]:
    """The terms, each type's term, and which terms are stop words."""
    written = [normalise(form) for form in forms]
    spelled = [
        "_".join((form if lemma == "_" else normalise(lemma)).split())
        for form, lemma in zip(written, lemmas, strict=True)
    ]
    terms = replace(recipe, lemmatizer=None).terms(spelled)
    removed = recipe.are_removed(written) | ~np.isin(tags, list(CONTENT_TAGS))
    keys = [
        f"{stop:d}{term}" if is_word(term) else "0"
        for term, stop in zip(terms, removed.tolist(), strict=True)
    ]
    term_of, distinct = number_strings(keys)
    assert term_of[0] == BOUNDARY
    return [key[1:] for key in distinct], term_of, np.array([key[0] == "1" for key in distinct])


def _no_tagger(words: Sequence[str]) -> Ints:
    """A parsed word's tag depends on its sentence: see `Parsed.tags`."""
    return np.zeros(len(words), np.uint8)
