"""The signs that a candidate is a term, and the one score that weighs them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.terms.candidates import PER_MILLION, Units
from orangecontrib.orngtext.core.terms.relevancy import Contrast
from orangecontrib.orngtext.core.terms.tagging import ADJECTIVE, NOUN
from orangecontrib.orngtext.core.terms.text import TaggedText, anywhere_in, share, total
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.progress import Progress

WORD, PHRASE, NAME = range(3)

# Round figures for a word, a phrase and a name. The base puts the end of a full glossary near 0.
WEIGHTS: dict[str, tuple[float, float, float]] = {
    "base": (-5.75, -5.25, -3),
    "specificity": (0.5, 0.5, 0),
    "relevancy": (0.05, 0, 0.1),
    "family": (0.25, 0, -0.5),
    "consensus": (0, 0.5, 0),
    "cohesiveness": (0, 0.5, 0),
    "usage": (0, 1.25, 0),
    "independence": (0, 0, 1.5),
    "once": (0, -0.5, -0.5),
    "noun": (1, 1, 1),
    "length": (0, -0.75, -0.5),
    "completeness": (0.75, 0.75, 0.75),
    "formula": (-1, -1, 0),
    "known name": (0, 0, 1),
    "shape": (-2, -2, -1),
    "foreign": (-2, -1, 0),
    "unlisted": (-0.5, -1, 0),
    "prose": (3, 1, 3),
}

_NAME_SHARE = 0.3
_RATIO_RANGE = -2, 7
_ORDINARY_SHARE = 1e-6
_TOKENS_AROUND = 10
_ESTABLISHED = 5
_DOUBT = 2
_PLAINLY_SPECIFIC = 2


@dataclass(frozen=True, eq=False)
class Witness:
    """Gathers the evidence on candidates. What holds for the whole text is worked out once."""

    text: TaggedText
    contrast: Contrast

    def prepare(self, progress: Progress) -> None:
        """Take the steps over the whole text now, one at a time, so that they can be cancelled."""
        for step in "_lower_case_at", "_listed_at", "_words_before", "_ordinary_before":
            progress(0)
            getattr(self, step)

    def kinds(self, ngrams: Ngrams) -> Ints:
        """`NAME` for what nearly always has capitals, and not only as the start of a sentence."""
        is_name = share(ngrams, ~anywhere_in(ngrams, self._lower_case_at)) > 0.9
        if ngrams.n == 1:
            inside = self.text.ids.take(ngrams.positions - 1) != BOUNDARY
            is_name &= total(ngrams, inside | self._listed_at.take(ngrams.positions)) > 0
            # An acronym that the domain keeps using is one of its words.
            is_acronym = self._is_acronym.take(self.text.words.written.ids.take(ngrams.first))
            is_name &= ~(is_acronym & (ngrams.counts >= _ESTABLISHED))
        return np.where(is_name, NAME, WORD if ngrams.n == 1 else PHRASE)

    def evidence(self, units: Units, ratios: Floats, consensus: Floats) -> dict[str, Floats | Mask]:
        """Each row of `WEIGHTS` for each unit, given its log(p / q) and its consensus."""
        text, contrast, ngrams = self.text, self.contrast, units.ngrams
        starts, ends = ngrams.positions, ngrams.positions + ngrams.n
        free = total(ngrams, np.minimum(text.tags[starts - 1], text.tags[ends]) > ADJECTIVE)
        following = text.ids.take(ends)
        alone = share(ngrams, (following == BOUNDARY) & (text.ids.take(starts - 1) == BOUNDARY))
        families = contrast.mean_over_words(ngrams, contrast.family_ratios.clip(*_RATIO_RANGE))
        # A phrase of the domain's words is nothing special if the reference has it too.
        in_reference = ratios - contrast.mean_over_words(ngrams, contrast.word_ratios)
        information = units.cohesiveness / PER_MILLION * text.counter.total / ngrams.counts
        return {
            "base": np.ones(len(units)),
            "specificity": families + in_reference.clip(None, 0),
            "relevancy": ratios.clip(0, _RATIO_RANGE[1]) * np.log1p(ngrams.counts),
            "family": contrast.mean_over_words(ngrams, self._family_sizes),
            "consensus": consensus,
            "cohesiveness": np.log1p(information),
            "usage": np.log1p(free),
            "independence": free / ngrams.counts,
            "once": ngrams.counts == 1,
            "noun": share(ngrams, text.head_tags(ngrams) == NOUN),
            "length": np.full(len(units), ngrams.n - 1.0),
            "completeness": share(ngrams, following == BOUNDARY)
            - share(ngrams, text.is_link.take(following)),
            "formula": alone**2 * np.log(ngrams.counts),
            "known name": share(ngrams, anywhere_in(ngrams, self._listed_at)),
            "shape": self._odd_shapes(ngrams),
            "foreign": self._is_foreign.take(ngrams.words).any(axis=1),
            "unlisted": (contrast.is_unlisted & ~text.is_label).take(ngrams.words).any(axis=1),
            "prose": share(ngrams, self._prose_around(starts)),
        }

    def _odd_shapes(self, ngrams: Ngrams) -> Floats:
        """1 with a digit, a final dot or a tiny word; more if the whole is a single character."""
        characters = self._characters.take(ngrams.words).sum(axis=1)
        odd = self._is_odd.take(ngrams.words).any(axis=1)
        if ngrams.n == 2:  # `type 2` is seldom a term by itself.
            odd |= self.text.is_label.take(ngrams.words[:, 1])
        return np.maximum(odd, (3.0 - characters).clip(0))

    @cached_property
    def _characters(self) -> Ints:
        return np.fromiter(map(len, self.text.words.terms), int)

    @cached_property
    def _is_acronym(self) -> Mask:
        return self.text.words.written.types_like(r"^\pL\p{Lu}")

    @cached_property
    def _is_odd(self) -> Mask:
        words = self.text.words
        return words.tokens.types_like(r"\pN|\.$|^[^\p{Han}\p{Hangul}]{1,2}$") & words.is_content

    @cached_property
    def _is_foreign(self) -> Mask:
        """Words in another script than most of the text."""
        is_latin = self.text.words.tokens.types_like(r"\p{Latin}")
        frequencies = self.contrast.frequencies
        is_usual = is_latin == (2 * frequencies[is_latin].sum() > frequencies.sum())
        return ~(is_usual | self.text.is_label)

    @cached_property
    def _family_sizes(self) -> Floats:
        families = self.contrast.families
        return np.log(np.bincount(families, self.contrast.frequencies).clip(1)).take(families)

    @cached_property
    def _lower_case_at(self) -> Mask:
        return self.text.content_at & ~self.text.is_capitalised.take(self.text.words.written.ids)

    @cached_property
    def _listed_at(self) -> Mask:
        return self.text.is_listed_name.take(self.text.words.written.ids)

    @cached_property
    def _words_before(self) -> Ints:
        return np.cumsum(np.roll(self.text.ids != BOUNDARY, 1), dtype=np.int32)

    @cached_property
    def _ordinary_before(self) -> Ints:
        is_ordinary = self.contrast.general > _ORDINARY_SHARE
        is_ordinary &= self.text.words.tokens.types_like(r"^\pL.|^\p{Han}")
        return np.cumsum(np.roll(is_ordinary.take(self.text.ids), 1), dtype=np.int32)

    def _prose_around(self, positions: Ints) -> Floats:
        """The share of ordinary words nearby: low in formulas, tables, code and other languages."""
        offsets, documents = self.text.words.written.offsets, self.text.document_at.take(positions)
        start = np.maximum(positions - _TOKENS_AROUND, offsets.take(documents))
        end = np.minimum(positions + _TOKENS_AROUND + 1, offsets[1:].take(documents) - 1)
        ordinary, words = (
            sums.take(end) - sums.take(start)
            for sums in (self._ordinary_before, self._words_before)
        )
        return ordinary / words


def combine(units: Units, kinds: Ints, evidence: dict[str, Floats | Mask]) -> Floats:
    """The weighted sum of the evidence, of which only a share counts above 0.

    The sum says whether a candidate is a term. The share puts the glossary's core first, before
    names, rare terms, and what is merely frequent, such as `last year` and `company said`.
    """
    scores = np.sum([np.take(row, kinds) * evidence[name] for name, row in WEIGHTS.items()], axis=0)
    counts = units.ngrams.counts
    shares = np.where(kinds == NAME, _NAME_SHARE, 1) * counts / (counts + _DOUBT)
    shares *= units.pos_penalty * (evidence["specificity"] / _PLAINLY_SPECIFIC).clip(0.1, 1)
    return np.minimum(scores, shares * scores)
