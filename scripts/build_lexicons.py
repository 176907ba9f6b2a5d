r"""Build the tables of word forms in languages/data/lexicons from Debian's Apertium analysers.

    apt-get install lttoolbox-dev apertium-eng-cat apertium-fra-cat apertium-hbs-eng \
        apertium-hbs-slv apertium-por-cat apertium-spa-arg wamerican-large wbritish-large wfrench
    python -m scripts.build_lexicons [CODE ...]

An analyser lists every reading of a form, however rare. wordfreq's frequencies of the forms tell
which readings are likely: those give the tag set, and the likeliest gives the lemma.
Build a table again after changing its language's stop list.
"""

import argparse
import lzma
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import wordfreq

from orangecontrib.orngtext.languages import Language, get_language
from orangecontrib.orngtext.languages.guessers import by_endings, by_simplemma
from orangecontrib.orngtext.languages.lexicon import lexicon_path
from scripts.lexicons.entries import (
    Entries,
    ending_entries,
    name_entries,
    spelling_entries,
    stop_entries,
    unaccented_entries,
    word_entries,
)
from scripts.lexicons.readings import (
    Library,
    Reading,
    common_readings,
    expand,
    mass_nouns,
    rate,
    rename_adjectives,
    respell,
)
from scripts.lexicons.sources import SOURCES, Source


def read(source: Source, share: Path) -> tuple[list[Reading], set[str]]:
    """The analysers' readings, and the words of the spelling lists."""
    paths = [share / "apertium" / f"apertium-{name}.automorf.bin" for name in source.analysers]
    lists = [(share / "dict" / name).read_text(encoding="utf-8") for name in source.spelling_lists]
    readings = respell({reading for path in paths for reading in expand(path)})
    return readings, {word for text in lists for word in text.split() if word.isalpha()}


def build(
    language: Language, source: Source, readings: list[Reading], spellings: set[str]
) -> Entries:
    frequency = wordfreq.get_frequency_dict(source.wordfreq)
    stopwords, library = language.stopwords, library_of(language)

    common = common_readings(readings, stopwords)
    if library and source.declines_names:
        common = rename_adjectives(common, library)
    rated = rate(common + mass_nouns(common), frequency)
    rated = {form: readings for form, readings in rated.items() if form not in stopwords}
    words = word_entries(rated, frequency, source, library)
    entries = words | stop_entries(readings, stopwords, library)
    if library and language.guesser is by_simplemma:
        # The table is not to hold a copy of simplemma's dictionary.
        agreed = [form for form, entry in entries.items() if entry.lemma(form) == library(form)]
        entries |= {form: replace(entries[form], cut=None, add="") for form in agreed}

    entries |= ending_entries(words)
    if spellings:
        entries |= spelling_entries(entries, spellings, frequency)
    names = [reading for reading in readings if not reading.form.islower()]
    capitalised = (word for word in sorted(spellings) if word.istitle() or word.isupper())
    names += [Reading(word, word.lower(), ("np",)) for word in capitalised]
    names = [name for name in names if name.form.lower() not in stopwords]
    entries |= name_entries(names, entries, rated, spellings, frequency, source)
    return entries | unaccented_entries(words, frequency) if language.code == "fr" else entries


def library_of(language: Language) -> Library | None:
    """The lemmatiser that is asked about the words that the table lacks, if there is one."""
    if language.guesser is None or language.guesser is by_endings:
        return None
    guess = language.guesser(language.code)
    return cache(lambda form: guess(form).lower())


def write(entries: Entries, path: Path) -> None:
    lines = defaultdict(list)
    for form, entry in sorted(entries.items()):
        lines[f"{entry.tags}\t{'' if entry.cut is None else entry.cut}\t{entry.add}"].append(form)
    text = "\n".join("\t".join([fields, *forms]) for fields, forms in sorted(lines.items()))
    path.write_bytes(lzma.compress(text.encode()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the tables of word forms.")
    parser.add_argument("codes", nargs="*", default=list(SOURCES), metavar="CODE")
    parser.add_argument(
        "--share", type=Path, default=Path("/usr/share"), help="the folder of apertium/ and dict/"
    )
    arguments = parser.parse_args()
    for code in arguments.codes:
        source, path = SOURCES[code], lexicon_path(code)
        entries = build(get_language(code), source, *read(source, arguments.share))
        write(entries, path)
        print(f"{code}: {len(entries):,} forms and endings, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
