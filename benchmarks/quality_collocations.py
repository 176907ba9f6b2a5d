"""Collocations against WordNet's multiword lemmas, which are for measuring only."""

import re

import numpy as np
from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder

from benchmarks.corpora import DATA, reuters, texts_of
from orangecontrib import orngtext

TOP = {2: 500, 3: 100, 4: 100}
SAMPLED = 2000
STEPS = {
    "No filter": {"pos_filter": False},
    "Parts of speech": {"drop_fragments": False},
    "Parts of speech, no fragments (default)": {},
}
_PLURALS = ("", ""), ("s", ""), ("es", ""), ("ies", "y")


def wordnet():
    path = DATA / "wordnet" / "wordnet_multiwords.txt"
    return frozenset(path.read_text(encoding="utf-8").lower().splitlines())


def is_listed(phrase, lemmas):
    phrase = phrase.lower()
    return any(
        phrase.endswith(plural) and phrase.removesuffix(plural) + singular in lemmas
        for plural, singular in _PLURALS
    )


def precision(phrases, lemmas, top=TOP[2]):
    return np.mean([is_listed(phrase, lemmas) for phrase in phrases[:top]])


def ranked(table, **options):
    return orngtext.collocations(table, orngtext.Preprocess(), **options).get_column("phrase")


def nltk_ranked(table):
    """NLTK's log-likelihood, with our stop list and minimum count."""
    stop_words = orngtext.Preprocess().stopwords
    documents = [re.findall(r"\w+|[^\w\s]", text.lower()) for text in texts_of(table)]
    finder = BigramCollocationFinder.from_documents(documents)
    finder.apply_freq_filter(5)
    finder.apply_word_filter(lambda word: word in stop_words or not word.isalpha())
    return [" ".join(pair) for pair in finder.nbest(BigramAssocMeasures.likelihood_ratio, TOP[2])]


def sample_of(table, n, lemmas):
    """As many candidates that WordNet lacks as ones that it lists, drawn at random."""
    phrases = np.sort(ranked(table, n=n, measure="FREQ", min_count=1))
    listed = np.array([is_listed(phrase, lemmas) for phrase in phrases])
    size, draw = min(listed.sum(), SAMPLED), np.random.default_rng(0).choice
    return {p: bool(label) for label in (1, 0) for p in draw(phrases[listed == label], size, False)}


def show(titles, rows):
    for row in (titles, ["---"] * len(titles), *rows):
        print("|", " | ".join(f"{c:.1%}" if isinstance(c, float) else str(c) for c in row), "|")
    print()


def english_corpora():
    law = orngtext.load(DATA / "multilingual" / "eurlex.en-fr.tsv")
    return {
        "Reuters": reuters(),
        "EUR-Lex": law[[name.startswith("en") for name in law.get_column("name")]],
        "ACTER": orngtext.load(DATA / "terms" / "acter" / "texts.en.tsv"),
    }


def best_of_each_measure(table, n, lemmas):
    """Rows like those of table 5.1 in Petrović (2007), for every measure."""
    sample = sample_of(table, n, lemmas)
    result = orngtext.evaluate_measures(table, sample, orngtext.Preprocess(), n)
    best = {}
    for (measure, pattern), values in zip(result.metas, result.X.tolist(), strict=True):
        name = measure if n == 2 else f"{measure}, {pattern}"
        best.setdefault(measure, [n, len(sample), name, *values[:2]])
    return list(best.values())


def main():
    lemmas, corpora = wordnet(), english_corpora()
    news = corpora["Reuters"]
    print(f"Share of the {TOP[2]} best two-word phrases that WordNet lists\n")
    rows = [["NLTK", *(precision(nltk_ranked(table), lemmas) for table in corpora.values())]]
    for name, options in STEPS.items():
        rows.append([name, *(precision(ranked(t, **options), lemmas) for t in corpora.values())])
    show(["Log-likelihood", *corpora], rows)

    print(f"Share of the {TOP[3]} best three-word phrases of Reuters, by LL\n")
    patterns = "G1", "G2", "G4", "G5", "G6", "H"
    shares = [precision(ranked(news, n=3, pattern=each), lemmas, TOP[3]) for each in patterns]
    show(patterns, [shares])

    print("The measures on Reuters, each with its best pattern\n")
    rows = [row for n in TOP for row in best_of_each_measure(news, n, lemmas)]
    show(["Words", "Sample", "Measure", "Precision at 95% recall", "β"], rows)


if __name__ == "__main__":
    main()
