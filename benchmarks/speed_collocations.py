"""From raw text to ranked phrases, and to their features."""

import re

from gensim.models.phrases import Phrases
from nltk import collocations as nltk_collocations
from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.corpora import texts_of
from benchmarks.harness import Race, Runner
from orangecontrib import orngtext

GENSIM, NLTK, SKLEARN = "gensim", "NLTK", "scikit-learn"
SPACED = "small", "reuters", "croatian", "large"
WORD = re.compile(r"\w+")


def ours(function, **options):
    """With stop words and lemmas, which the peers go without."""
    return Runner(lambda job: function(job.table, orngtext.Preprocess(job.language), **options))


def peer(function):
    return Runner(function, lambda job: texts_of(job.table))


def tokenised(texts):
    return [WORD.findall(text.lower()) for text in texts]


def gensim_pairs(texts):
    scores = Phrases(tokenised(texts), min_count=5).export_phrases()
    return sorted(scores.items(), key=lambda item: -item[1])


def nltk_ranking(prefix):
    def rank(texts):
        finder_type = getattr(nltk_collocations, f"{prefix}CollocationFinder")
        finder = finder_type.from_documents(tokenised(texts))
        finder.apply_freq_filter(5)
        return finder.score_ngrams(
            getattr(nltk_collocations, f"{prefix}AssocMeasures").likelihood_ratio
        )

    return peer(rank)


def sklearn_pairs(texts):
    return CountVectorizer(ngram_range=(2, 2), min_df=5).fit_transform(texts)


def labelled(job):
    """Which phrases are called collocations makes no difference to the time."""
    table = orngtext.Preprocess(job.language)(job.table)
    phrases = orngtext.collocations(table, min_count=2).get_column("phrase")[:600]
    return table, {phrase: index % 2 == 0 for index, phrase in enumerate(phrases)}


RACES = [
    Race(
        "Two-word collocations",
        ours(orngtext.collocations),
        {GENSIM: peer(gensim_pairs), NLTK: nltk_ranking("Bigram")},
        {GENSIM: 6},
        SPACED,
    ),
    Race(
        "Three-word LL",
        ours(orngtext.collocations, n=3),
        {NLTK: nltk_ranking("Trigram")},
        {NLTK: 15},
        SPACED,
    ),
    Race("Four-word LL", ours(orngtext.collocations, n=4)),
    Race(
        "Every four-word phrase, LL with H1",
        ours(orngtext.collocations, n=4, pattern="H1", min_count=1, pos_filter=False),
        corpora=("reuters",),
    ),
    Race("Two-word collocations in Chinese", ours(orngtext.collocations), corpora=("chinese",)),
    Race(
        "Every measure evaluated",
        Runner(lambda given: orngtext.evaluate_measures(*given), labelled),
        corpora=SPACED,
    ),
    Race("Named entities", ours(orngtext.named_entities), corpora=SPACED),
    Race(
        "Two-word features",
        ours(orngtext.extract_word_ngram),
        {SKLEARN: peer(sklearn_pairs)},
        {SKLEARN: 2},
        SPACED,
    ),
]
