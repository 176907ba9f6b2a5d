"""Relevant expressions, clusters and classification, each from raw text."""

import numpy as np
from gensim.models.phrases import Phrases
from gensim.utils import tokenize
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import normalize

from benchmarks.corpora import texts_of
from benchmarks.harness import Race, Runner
from orangecontrib import orngtext

SKLEARN = "scikit-learn"
SPACED = "small", "reuters", "croatian", "large"
NUMBER = 8


def split_texts(job):
    return [list(tokenize(text)) for text in texts_of(job.table)]


def gensim_pairs(documents):
    return Phrases(documents, min_count=2).export_phrases()


def k_means(job):
    vectoriser = TfidfVectorizer(sublinear_tf=True, min_df=2)
    vectors = vectoriser.fit_transform(texts_of(job.table))
    return vectoriser, KMeans(NUMBER, random_state=0).fit(vectors)


def mixtures_by_silhouette(job):
    """One level, whose number is found, and no names."""
    vectors = TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(texts_of(job.table))
    components = TruncatedSVD(9, random_state=0).fit_transform(vectors)
    scores = []
    for number in range(2, 10):
        points = normalize(components[:, :number])
        labels = GaussianMixture(number, random_state=0).fit_predict(points)
        scores.append(silhouette_score(points, labels, sample_size=4000, random_state=0))
    return int(np.argmax(scores)) + 2


def every_other(job, first):
    return type(job)(job.table[first::2], job.language)


def our_model(job):
    return orngtext.cluster_documents(job.table[::2], NUMBER, depth=1), job.table[1::2]


def peer_model(job):
    return *k_means(every_other(job, 0)), texts_of(job.table[1::2])


RACES = [
    Race(
        "Relevant expressions of 2 to 7 words",
        Runner(lambda job: orngtext.relevant_expressions(job.table)),
        {
            "gensim, pairs": Runner(lambda job: gensim_pairs(split_texts(job))),
            "gensim, pairs of ready tokens": Runner(gensim_pairs, split_texts),
        },
        {"gensim, pairs of ready tokens": 1},
        SPACED,
    ),
    Race(
        "Eight named clusters",
        Runner(lambda job: orngtext.cluster_documents(job.table, NUMBER, depth=1)),
        {"scikit-learn, k-means without names": Runner(k_means)},
        corpora=SPACED,
    ),
    Race(
        "Named clusters, their number found",
        Runner(lambda job: orngtext.cluster_documents(job.table, depth=1)),
        {"scikit-learn, mixtures without names": Runner(mixtures_by_silhouette)},
        corpora=SPACED,
    ),
    Race("A tree of two levels", Runner(lambda job: orngtext.cluster_documents(job.table))),
    Race(
        "Classify half of the documents",
        Runner(lambda fitted: fitted[0].classify(fitted[1]), our_model),
        {
            SKLEARN: Runner(
                lambda fitted: fitted[1].predict(fitted[0].transform(fitted[2])), peer_model
            )
        },
        corpora=SPACED,
    ),
]
