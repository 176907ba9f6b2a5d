"""A table's entries: one tag set and one lemma for each word, name, stop word and ending."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from operator import or_

from orangecontrib.orngtext.languages.lexicon import (
    LONGEST_ENDING,
    SHORTEST_STEM,
    UNKNOWN,
    Entry,
    Lexicon,
    shared_length,
)
from orangecontrib.orngtext.languages.tags import OTHER, STOP, A, N, V
from scripts.lexicons.readings import Frequencies, Library, Rated, Reading, auxiliaries
from scripts.lexicons.sources import Source

Entries = dict[str, Entry]

LIKELY = 0.03  # The share of a form's occurrences that a tag needs to be in its set.
RAREST = 3e-8  # Forms with a lower frequency, seen or expected, are left to the guesser.
FREQUENT = 2e-4  # Words with a higher one are common with a capital too, in titles.


def entry_of(form: str, lemma: str, tags: int) -> Entry:
    kept = shared_length(form.lower(), lemma)
    return Entry(tags, len(form) - kept, lemma[kept:])


def likely_tags(rated: Rated, also: Mapping[str, int]) -> int:
    """Adverbs and the like have no paradigm to be judged by: they stay, and crowd nothing out."""
    if any(r.slot[0] == "num" and "ord" not in r.slot for r, _ in rated):
        rated = [(r, value) for r, value in rated if r.slot[0] in ("num", "adj", "vblex")]
    also = {"ord": A, **also}
    rates: dict[int, float] = defaultdict(float)
    for reading, value in rated:
        rates[reduce(or_, (also.get(feature, 0) for feature in reading.slot), reading.tags)] += (
            value
        )
    least = LIKELY * sum(value for tags, value in rates.items() if not tags & OTHER)
    return reduce(or_, (tags for tags, value in rates.items() if tags & OTHER or value >= least))


def likeliest_lemma(rated: Rated, suggested: str | None, trust: float) -> str:
    """The lemma of the likeliest reading, with the library's suggestion counted `trust` times.

    The fit gives too much to lexemes of one form, which nothing holds in check. So these weigh
    less than an inflected word with the same spelling: `best`, `attached`, `assets`, `moving`.
    """
    is_participle = any("pp" in r.slot for r, _ in rated)
    pasts = (r for r, _ in rated if r.slot == ("vblex", "past"))
    is_irregular = any(len(r.form) <= len(r.lemma) or not r.form.endswith("ed") for r in pasts)
    is_plural = any(r.slot == ("n", "pl") and r.lemma != r.form for r, _ in rated)

    def weight(r: Reading) -> float:
        if r.tags & OTHER:
            return 0.01
        if r.tags == A and is_participle:
            return 0.005 if is_irregular else 0.05
        if r.tags == A:
            return 10 if r.slot[-1] in ("comp", "sup") else 1
        if r.tags == N and is_participle and "f" in r.slot:  # données, arrivée
            return 5
        if r.tags == N:
            return 0.1 if is_plural and r.lemma == r.form and r.slot[-1] != "sg" else 1
        return 3 if {"ger", "pprs", "subs"}.intersection(r.slot) else 1

    rates: dict[str, float] = defaultdict(float)
    for r, value in rated:
        rates[r.lemma] += value * weight(r) * (trust if r.lemma == suggested else 1)
    return max(rates, key=rates.__getitem__)


def word_entries(
    rated: dict[str, Rated], frequency: Frequencies, source: Source, library: Library | None
) -> Entries:
    """The forms that are neither names nor stop words."""
    nouns = (form for form, readings in rated.items() if any(r.tags == N for r, _ in readings))
    noun_endings = Counter(form[-3:] for form in nouns)
    entries = {}
    for form, readings in rated.items():
        seen, expected = frequency.get(form, 0), sum(value for _, value in readings)
        if max(seen, expected) < RAREST:
            continue
        suggested = library(form) if library else None
        tags = likely_tags(readings, source.also)
        lemma = likeliest_lemma(readings, suggested, 15 if source.defers else 5)
        is_participle = any("pp" in r.slot for r, _ in readings)
        # A form far more frequent than its paradigm explains is mostly a noun that is not listed,
        # unless its lemma is confirmed and a noun would have had another.
        is_unexplained = seen > source.surplus * expected and not tags & (N | OTHER)
        is_confirmed = source.declines_names and suggested == lemma
        if is_unexplained and not is_confirmed and noun_endings[form[-3:]] >= 5:
            tags |= N | A if is_participle else N
            lemma = suggested or lemma
        if suggested in frequency and lemma not in frequency and seen > 1e-5:  # The analyser errs.
            lemma = suggested
        if suggested and source.defers:
            is_pronoun = any(r.slot[0] in ("det", "prn", "num") for r, _ in readings)
            if is_participle or is_pronoun or all(r.lemma != suggested for r, _ in readings):
                lemma = suggested
        entries[form] = entry_of(form, lemma, tags)
    return entries


def stop_entries(
    readings: list[Reading], stopwords: frozenset[str], library: Library | None
) -> Entries:
    """A stop word's lemma is an auxiliary, another stop word, or the word itself."""
    verbs = auxiliaries(readings, stopwords)
    entries = {}
    for form in stopwords:
        lemma = library(form) if library else form
        entries[form] = entry_of(form, lemma if lemma in stopwords else form, STOP)
    forms = (r for r in readings if r.form in stopwords and r.tags == V and r.lemma in verbs)
    for reading in sorted(forms, key=lambda r: verbs[r.lemma]):
        entries[reading.form] = entry_of(reading.form, reading.lemma, STOP | V)
    return entries


def ending_entries(words: Entries) -> Entries:
    """For each telling ending, the usual tags and the commonest lemma rule of the words with it."""
    groups = defaultdict(list)
    for form, entry in words.items():
        if form.isalpha():
            for length in range(1, min(LONGEST_ENDING, len(form) - SHORTEST_STEM) + 1):
                groups[form[-length:]].append(entry)
    # Words that a dictionary lacks are nouns more often than those it has.
    least_share = {N: 0.03, A: 0.1, V: 0.1, OTHER: 0.1}
    found: Entries = {}
    for ending in sorted(groups, key=len):
        group = groups[ending]
        if len(group) < 8:
            continue
        tags = {1: UNKNOWN.tags, 2: N}.get(len(ending), 0)
        for tag, share in least_share.items():
            if sum(1 for entry in group if entry.tags & tag) >= share * len(group):
                tags |= tag
        rules = Counter((e.cut, e.add) if (e.cut or 0) <= len(ending) else (0, "") for e in group)
        entry = Entry(tags, *rules.most_common(1)[0][0])
        if entry != Lexicon(found).guess("_" * SHORTEST_STEM + ending):
            found["-" + ending] = entry
    return found


def spelling_entries(entries: Entries, spellings: set[str], frequency: Frequencies) -> Entries:
    """Inflected words that no analyser has, with a lemma from a spelling list: `pegged`, `peg`."""
    lexicon, found = Lexicon(entries), {}
    endings = ((form[-entry.cut :], entry.add) for form, entry in entries.items() if entry.cut)
    counts = Counter(sorted(endings))
    rules = [rule for rule, count in counts.most_common() if count >= 20]
    for form, seen in frequency.items():
        if seen < RAREST or not form.isalpha() or lexicon.find(form):
            continue
        guess = lexicon.guess(form)
        if (guessed := guess.lemma(form)) == form:
            continue
        lemmas = [guessed, *(form.removesuffix(a) + b for a, b in rules if form.endswith(a))]
        listed = [lemma for lemma in lemmas if len(lemma) > 2 and lemma in spellings]
        listed = [lemma for lemma in listed if frequency.get(lemma, 0) > seen / 20]
        if listed and (form in spellings or (len(form) > 6 and form == listed[0] + "s")):
            found[form] = entry_of(form, listed[0], guess.tags)
        elif form in spellings or seen / 10 > max(frequency.get(guessed, 0), RAREST):
            found[form] = Entry(guess.tags | N)  # The ending misleads, as in `reuters`.
    return found


def name_entries(
    names: list[Reading],
    words: Entries,
    rated: dict[str, Rated],
    spellings: set[str],
    frequency: Frequencies,
    source: Source,
) -> Entries:
    """Names, and words that are mostly names when they have capitals, like `Paris` and `Sears`."""
    lemmas = defaultdict(list)
    for reading in names:
        lemmas[reading.form].append(
            reading.lemma if source.declines_names else reading.form.lower()
        )
    places = {r.form for r in names if "top" in r.slot}

    def is_name(form: str, word: Entry) -> bool:
        lower = form.lower()
        seen, expected = frequency.get(lower, 0), sum(value for _, value in rated.get(lower, ()))
        if source.declines_names:  # `Hrvatska` is the country, and `hrvatska` an adjective.
            return seen > 2 * expected or (form in places and bool(word.tags & A))
        if form.isupper() and form in spellings:
            return True
        if seen > FREQUENT:
            return seen > 5 * min(expected, frequency.get(word.lemma(lower), 0))
        # `Gates` can be known again as `gate`, but not `Fed` as `feed`.
        return seen > 2 * expected or bool(word.tags & V and word.add and lower[-1] not in "sg")

    entries = {}
    for form, candidates in lemmas.items():
        lemma = max(candidates, key=lambda lemma: frequency.get(lemma, 0))
        if word := words.get(form.lower()):
            tags = word.tags | N
            entry = entry_of(form, lemma, tags) if is_name(form, word) else replace(word, tags=tags)
            if entry != word:
                entries[form] = entry
        elif frequency.get(lemma, 0) >= RAREST:
            entries[form] = entry_of(form, lemma, N)
    return entries


def unaccented_entries(entries: Entries, frequency: Frequencies) -> Entries:
    """French is often typed without the accent on a capital, or the ligature: `Etats`, `coeur`."""
    found = {}
    for form, entry in entries.items():
        if "œ" in form:
            plain = form.replace("œ", "oe")
            found[plain] = entry_of(plain, entry.lemma(form), entry.tags)
        plain = "E" + form[1:]
        is_common = form[0] == "é" and frequency.get(form, 0) >= 1e-6 and not entry.tags & STOP
        if is_common and frequency.get(plain.lower(), 0) < frequency[form]:
            found[plain] = entry_of(plain, entry.lemma(form), entry.tags)
    return found
