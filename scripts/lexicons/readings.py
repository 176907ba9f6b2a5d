"""What an Apertium analyser says of each word form, and how likely each of its readings is."""

import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from orangecontrib.orngtext.languages.lexicon import shared_length
from orangecontrib.orngtext.languages.tags import OTHER, A, N, V

Frequencies = Mapping[str, float]
Library = Callable[[str], str]

TAGS = {"n": N, "np": N, "mass": N, "abbr": N, "adj": A, "det": A | OTHER, "prn": A | OTHER}
TAGS |= dict.fromkeys(("vblex", "vbmod", "vbser", "vbhaver", "vbdo"), V)
WORD = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")


class Reading(NamedTuple):
    """One analysis of a form. `slot` is its place in the paradigm, such as ("n", "pl")."""

    form: str
    lemma: str
    slot: tuple[str, ...]

    @property
    def tags(self) -> int:
        return TAGS.get(self.slot[0], OTHER)


Rated = list[tuple[Reading, float]]


def expand(analyser: Path) -> Iterator[Reading]:
    """Every reading of every single word that an analyser knows. Only names keep capitals."""
    command = ["lt-paradigm", "--analyser", str(analyser)]
    listing = subprocess.check_output(command, input="*<*>\n", encoding="utf-8")
    for lemma, features, form in re.findall(r"^([^<\n]+)<([^+#:\n]+)>:(.+)$", listing, re.M):
        slot = tuple(features.split("><"))
        if not (WORD.fullmatch(form) and WORD.fullmatch(lemma)):
            continue
        if "acr" in slot and ("pl" in slot or not form.isupper()):  # `gas` is not GAs.
            continue
        if len(form) > 1 and form.isupper():
            yield Reading(form, form.lower(), ("np",))
        else:
            written = form.capitalize() if slot[0] == "np" else form.lower()
            yield Reading(written, lemma.lower(), slot)


def respell(readings: set[Reading]) -> list[Reading]:
    """Analysers file `colors` under `colour`, and `reines` under `roi`. Give each its own lemma."""
    forms = defaultdict(list)
    for r in readings:
        forms[r.lemma, r.slot].append(r.form.lower())
    adjectives = {(r.form, r.lemma) for r in readings if r.tags == A}

    def listed_slot(slot: tuple[str, ...]) -> tuple[str, ...]:
        if slot[0] in ("n", "np") and slot[-1] in ("sg", "pl"):
            return (*slot[:-1], "sg")
        return (slot[0], "inf") if slot[0] == "vblex" else slot[:1]

    def closest(r: Reading) -> str:
        if r.tags == N and (r.form, r.lemma) in adjectives:  # `française` stays with `français`.
            return r.lemma
        spellings = sorted(forms.get((r.lemma, listed_slot(r.slot)), [r.lemma]))
        form = r.form.lower()
        return max(spellings, key=lambda s: (shared_length(s, form), s == r.lemma, -len(s)))

    return sorted({r._replace(lemma=closest(r)) for r in readings})


def rename_adjectives(readings: list[Reading], library: Library) -> list[Reading]:
    """Call each adjective what the library calls most of its forms: `nov`, and not `novi`."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for form, lemma in sorted({(r.form, r.lemma) for r in readings if r.tags == A}):
        votes[lemma][library(form)] += 1
    names = {}
    for lemma, counts in votes.items():
        [(name, count)] = counts.most_common(1)
        names[lemma] = name if 2 * count > counts.total() else lemma
    return [r._replace(lemma=names[r.lemma]) if r.tags == A else r for r in readings]


def auxiliaries(readings: list[Reading], stopwords: frozenset[str]) -> dict[str, int]:
    """The verbs that have several forms in the stop list, with the number of those."""
    verbs = {(r.form, r.lemma) for r in readings if r.form in stopwords and r.tags == V}
    forms = Counter(lemma for _, lemma in verbs)
    return {lemma: count for lemma, count in forms.items() if count >= 4}


def common_readings(readings: list[Reading], stopwords: frozenset[str]) -> list[Reading]:
    """Those that are no names. A noun such as `estado` is not lost to a very frequent auxiliary."""
    nouns = {r.form for r in readings if r.slot[0] == "n"} - stopwords
    verbs = auxiliaries(readings, stopwords)
    return [
        r
        for r in readings
        if r.form.islower() and not (r.form in nouns and r.lemma in verbs and r.tags == V)
    ]


def mass_nouns(readings: list[Reading]) -> list[Reading]:
    """A further reading for nouns without gender: `housing` is commoner than its plural implies."""
    return sorted({Reading(r.form, r.lemma, ("mass",)) for r in readings if r.slot == ("n", "sg")})


def rate(readings: list[Reading], frequency: Frequencies) -> dict[str, Rated]:
    """How often each reading of each form occurs: its lexeme's size times its slot's share.

    Only the sum over a form's readings is seen. Both factors are fitted to those sums by
    multiplicative updates under a beta divergence, in which frequent forms count little more than
    rare ones. Stopping early keeps one reading from taking all of an ambiguous form.
    """
    beta, damping = 0.3, 0.7
    form = _numbered(r.form for r in readings)
    lexeme = _numbered((r.lemma, r.slot[0]) for r in readings)
    slot = _numbered(r.slot for r in readings)
    seen = np.array([frequency.get(r.form, 0) for r in readings]) + 1e-10
    size, share = np.full(lexeme.max() + 1, 1e-6), np.ones(slot.max() + 1)
    for _ in range(10):
        for factor, group in ((size, lexeme), (share, slot)):
            rates = size[lexeme] * share[slot]
            total = np.bincount(form, rates)[form]
            weight = rates * total ** (beta - 1)
            step = np.bincount(group, weight * seen / total) / np.bincount(group, weight)
            factor *= step**damping
    rated = defaultdict(list)
    for reading, value in zip(readings, (size[lexeme] * share[slot]).tolist(), strict=True):
        rated[reading.form].append((reading, value))
    return rated


def _numbered(values: Iterable[Hashable]) -> np.ndarray:
    ids: dict[Hashable, int] = {}
    return np.array([ids.setdefault(value, len(ids)) for value in values])
