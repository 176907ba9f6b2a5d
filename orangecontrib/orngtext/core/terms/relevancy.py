"""How much more a word or phrase belongs to the domain than to the reference, and how widely."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.special import entr

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, index_in, number, run_starts
from orangecontrib.orngtext.core.ngrams import Ngrams, count_windows
from orangecontrib.orngtext.core.words import Words

_FAMILY_LETTERS = 6
_SMOOTHING = 0.5
"""The most that is added to a count in the reference corpus."""


@dataclass(frozen=True, eq=False)
class Contrast:
    """The domain beside its reference. Ratios are natural logarithms of p / q.

    `general` is each term's share of general language. It is the reference unless a corpus is
    given, and then it says how much less than once a missing word or phrase counts. `is_unlisted`
    marks the terms that general language lacks.
    """

    words: Words
    frequencies: Ints
    general: Floats
    is_unlisted: Mask
    reference: Words | None = None

    @cached_property
    def word_ratios(self) -> Floats:
        return np.log(self._in_domain / self._in_reference)

    @cached_property
    def families(self) -> Ints:
        """Words that begin alike, such as `aerodynamic` and `aerodynamically`, share a number."""
        terms = pa.array(self.words.terms, pa.large_string())
        return number(pc.utf8_slice_codeunits(terms, 0, _FAMILY_LETTERS))[0]

    @cached_property
    def family_ratios(self) -> Floats:
        """For each term, the ratio of its whole family: steadier than a rare word's own."""
        p, q = (np.bincount(self.families, side) for side in (self._in_domain, self._in_reference))
        return np.log(p / q).take(self.families)

    def ratios(self, ngrams: Ngrams) -> Floats:
        """The ratio of each n-gram: its words' mean, less if the reference has the phrase."""
        by_words = self.mean_over_words(ngrams, self.word_ratios)
        if self.reference is None or ngrams.n == 1:
            return by_words
        p = ngrams.counts / self.frequencies.sum()
        words = self._reference_ids.take(ngrams.words)
        shared = (words > 0).all(axis=1)
        seen = np.zeros(len(ngrams))
        if shared.any():
            seen[shared] = count_windows(self.reference.tokens, words[shared])
        return np.log(p / self._smoothed(seen, p / np.exp(by_words)))

    def mean_over_words(self, ngrams: Ngrams, values: Floats) -> Floats:
        """The mean of a value of each term over each n-gram's content words."""
        content = self.words.is_content.take(ngrams.words)
        return (values.take(ngrams.words) * content).sum(axis=1) / content.sum(axis=1)

    @cached_property
    def _in_domain(self) -> Floats:
        return np.maximum(self.frequencies, 1) / max(self.frequencies.sum(), 1)

    @cached_property
    def _in_reference(self) -> Floats:
        if self.reference is None:
            return self.general
        return self._smoothed(self._reference_counts.take(self._reference_ids), self.general)

    @cached_property
    def _reference_counts(self) -> Ints:
        assert self.reference is not None
        counts = self.reference.tokens.frequencies()
        counts[0] = 0
        return counts

    @cached_property
    def _reference_ids(self) -> Ints:
        """Each term's id in the reference corpus, or the boundary's if it is not there."""
        assert self.reference is not None
        ids = np.zeros(len(self.words.terms), int)
        terms, theirs = (pa.array(w.terms, pa.large_string()) for w in (self.words, self.reference))
        for stop in (False, True):
            own = np.flatnonzero(self.words.is_stop == stop)
            other = np.flatnonzero(self.reference.is_stop == stop)
            ids[own] = np.append(other, 0).take(index_in(terms.take(own), theirs.take(other)))
        return ids

    def _smoothed(self, counts: Floats | Ints, expected_share: Floats) -> Floats:
        size = self._reference_counts.sum()
        return (counts + np.minimum(_SMOOTHING, size * expected_share)) / size


def entropies(ngrams: Ngrams, parts: Ints) -> Floats:
    """The entropy, in bits, of each n-gram's spread over the parts its occurrences are in."""
    owners = ngrams.owners()
    starts = run_starts(owners.astype(np.int64) << 32 | parts)
    owners = owners.take(starts)
    shares = np.diff(starts, append=len(parts)) / ngrams.counts.take(owners)
    return np.bincount(owners, entr(shares), len(ngrams)) / np.log(2)
