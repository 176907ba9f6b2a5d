"""The candidates that are offered, with the paper's three scores, ours, and the baselines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, offsets_of
from orangecontrib.orngtext.core.association import Windows
from orangecontrib.orngtext.core.measures import MEASURES, Measure
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.patterns import GENERAL
from orangecontrib.orngtext.core.terms.candidates import (
    LINK_PENALTY,
    LONGEST_BRIDGE,
    PER_MILLION,
    POS_PENALTY,
    Units,
    grow_units,
    nestings,
)
from orangecontrib.orngtext.core.terms.evidence import NAME, Witness, combine
from orangecontrib.orngtext.core.terms.relevancy import Contrast, entropies
from orangecontrib.orngtext.core.terms.text import TaggedText
from orangecontrib.orngtext.progress import Progress, silent, stage

_SLIPS = 0.02
"""So large a share of a phrase's occurrences may be slips of the pen for a longer term."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """Every array has an item for each unit of each level in turn."""

    text: TaggedText
    levels: list[Units]
    combined: Floats
    relevancy: Floats
    consensus: Floats
    is_name: Mask

    @classmethod
    def of(
        cls, text: TaggedText, contrast: Contrast, max_words: int, progress: Progress = silent
    ) -> "Candidates":
        levels = grow_units(text, max_words, stage(progress, 0, 0.6))
        witness, scores = Witness(text, contrast), []
        witness.prepare(stage(progress, 0.6, 0.6))
        for done, units in enumerate(levels):
            step = stage(progress, 0.6 + 0.4 * done / max_words, 0.6 + 0.4 * (done + 1) / max_words)
            ratios = contrast.ratios(units.ngrams)
            for rows in units.batches():
                step(rows.start / max(len(units), 1))
                scores.append(_scores(witness, units.take(rows), ratios[rows]))
        combined, relevancy, consensus, kinds = np.hstack([np.empty((4, 0)), *scores])
        return cls(text, levels, combined, relevancy, consensus, kinds == NAME)

    @cached_property
    def frequencies(self) -> Ints:
        return np.concatenate([units.ngrams.counts for units in self.levels])

    @cached_property
    def lengths(self) -> Ints:
        return np.concatenate([np.full(len(units), units.ngrams.n) for units in self.levels])

    @cached_property
    def cohesiveness(self) -> Floats:
        return np.concatenate([units.cohesiveness for units in self.levels])

    @cached_property
    def nestings(self) -> tuple[Ints, Ints]:
        return nestings(self.levels, len(self.text.ids))

    def fragments(self) -> Mask:
        """Which occur only inside one longer term, that is, a noun phrase that recurs.

        One occurrence makes no term, so a word that is seen once always stays, and such a phrase
        goes only if the whole scores higher.
        """
        parts, wholes = self.nestings
        stop = np.concatenate([units.stop_penalty for units in self.levels])
        pos = np.concatenate([units.pos_penalty for units in self.levels])
        # Tags err, so a likely term need only be a name, or a noun phrase now and then.
        is_term = (pos > 0.5) | ((self.combined > 0) & ((pos > POS_PENALTY) | self.is_name))
        counts, is_phrase = self.frequencies.take(parts), self.lengths.take(parts) > 1
        outside = counts - self.frequencies.take(wholes)
        inside = is_term.take(wholes) & (outside <= counts * _SLIPS * is_phrase)
        inside &= stop.take(wholes) >= stop.take(parts) * LINK_PENALTY**LONGEST_BRIDGE
        weaker = is_phrase & (self.combined.take(parts) < self.combined.take(wholes))
        return np.bincount(parts[inside & ((counts > 1) | weaker)], minlength=len(is_term)) > 0

    def ngrams(self, chosen: Mask) -> list[Ngrams]:
        """The chosen units of each level."""
        parts = np.split(chosen, offsets_of([len(units) for units in self.levels])[1:-1])
        return [units.ngrams.take(part) for units, part in zip(self.levels, parts, strict=True)]


def _scores(witness: Witness, units: Units, ratios: Floats) -> Floats:
    text, ngrams = witness.text, units.ngrams
    consensus = entropies(ngrams, text.document_at.take(ngrams.positions))
    relevancy = PER_MILLION * ngrams.counts / text.counter.total * ratios
    kinds = witness.kinds(ngrams)
    combined = combine(units, kinds, witness.evidence(units, ratios, consensus))
    return np.array([combined, relevancy, consensus, kinds])


def c_value(candidates: Candidates) -> Floats:
    """log2(words) × (frequency − the mean frequency of the longer candidates that contain it)."""
    (parts, wholes), frequencies = candidates.nestings, candidates.frequencies
    nested = np.bincount(parts, frequencies.take(wholes), len(frequencies))
    longer = np.bincount(parts, minlength=len(frequencies))
    return np.log2(candidates.lengths) * (frequencies - nested / longer.clip(1))


def association(measure: Measure, candidates: Candidates) -> Floats:
    """The measure's mean over every cut of a phrase in two. A single word has none."""
    scores = [np.full(len(candidates.levels[0]), np.nan)]
    for ngrams in (units.ngrams for units in candidates.levels[1:]):
        windows = Windows(candidates.text.counter, ngrams.n, ngrams.first, ngrams.counts)
        scores.append(windows.scores(measure, GENERAL["FAIR"].splits(ngrams.n)))
    return np.concatenate(scores)


RANKINGS: dict[str, Callable[[Candidates], Floats]] = {
    "combined": lambda candidates: candidates.combined,
    "cohesiveness": lambda candidates: candidates.cohesiveness,
    "relevancy": lambda candidates: candidates.relevancy,
    "consensus": lambda candidates: candidates.consensus,
    "C-value": c_value,
    "FREQ": lambda candidates: candidates.frequencies.astype(float),
    **{
        name: partial(association, MEASURES[name])
        for name in ("MI", "t-score", "LL", "CHI", "DICE")
    },
}
