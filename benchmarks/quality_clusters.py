"""How well clusters agree with known categories, and how well new documents are filed."""

import warnings
from collections import Counter

import numpy as np
from Orange.data import Table
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import adjusted_rand_score

from benchmarks.corpora import DATA, reuters, texts_of
from orangecontrib import orngtext

SEEDS = range(5)
SPLITS = range(20)
HELD_OUT = 0.3
METHODS = "modularity", "paper"


def eurlex():
    table = orngtext.load(DATA / "multilingual" / "eurlex.en-fr.tsv")
    return table, np.array([name[:2] for name in table.get_column("name")])


def reuters_subsets():
    table = reuters()
    table = table[[len(topics.split()) == 1 for topics in table.get_column("categories")]]
    commonest = [topic for topic, _ in Counter(table.Y).most_common()]

    def subset(topics, most=None):
        return table[np.sort(np.concatenate([np.flatnonzero(t == table.Y)[:most] for t in topics]))]

    yield "Reuters, 8 commonest topics", subset(commonest[:8])
    yield "Reuters, 150 of each of 8", subset(commonest[:8], 150)
    yield "Reuters, topics 3 to 10", subset(commonest[2:10])
    yield "Reuters, up to 100 of each of 20", subset(commonest[:20], 100)


def corpora():
    """The name of each corpus, its table and its categories."""
    table, languages = eurlex()
    yield "EUR-Lex, languages", table, languages
    news = [orngtext.load(DATA / "croatian" / f"ntrex.{code}.tsv") for code in ("en", "hr")]
    yield "NTREX, languages", Table.concatenate(news), np.repeat([0, 1], list(map(len, news)))
    paths = {
        "Factbook": DATA / "english" / "factbook.en.tsv",
        "Požega news": DATA / "croatian" / "pozega_news.hr.tsv",
        "ACTER, English": DATA / "terms" / "acter" / "texts.en.tsv",
        "ACTER, French": DATA / "terms" / "acter" / "texts.fr.tsv",
        "JavaGuide, Chinese": DATA / "terms" / "zh" / "computing_javaguide.tsv",
    }
    for name, own in (*reuters_subsets(), *((n, orngtext.load(p)) for n, p in paths.items())):
        yield name, own, own.Y


def agreement(categories, clusters):
    """The adjusted Rand index, with the number of clusters. Documents in none count as one more."""
    index = adjusted_rand_score(categories, np.nan_to_num(clusters, nan=-1))
    return f"{index:.2f} ({len(np.unique(clusters[~np.isnan(clusters)]))})"


def k_means_agreement(table, categories):
    """The mean over seeds, for the better of two usual weightings."""
    number, means = len(set(categories)), []
    for options in ({"sublinear_tf": True, "min_df": 2}, {"stop_words": "english"}):
        vectors = TfidfVectorizer(**options).fit_transform(texts_of(table))
        found = (KMeans(number, random_state=seed).fit_predict(vectors) for seed in SEEDS)
        means.append(np.mean([adjusted_rand_score(categories, labels) for labels in found]))
    return f"{max(means):.2f}"


def filing(table, unseen, seed, method):
    """Precision and recall on held-out documents, and the unseen category's rejected share."""
    is_known = unseen != table.Y
    is_drawn = np.random.default_rng(seed).random(len(table)) < HELD_OUT
    training, test = table[is_known & ~is_drawn], table[is_known & is_drawn]
    result = orngtext.cluster_documents(training, depth=1, method=method)
    topic_of = np.array([Counter(training.Y[c.rows]).most_common(1)[0][0] for c in result.clusters])
    filed = result.classify(test).get_column("cluster")
    accepted = ~np.isnan(filed)
    right = np.count_nonzero(topic_of[filed[accepted].astype(int)] == test.Y[accepted])
    rejected = np.isnan(result.classify(table[~is_known]).get_column("cluster")).mean()
    return right / accepted.sum(), right / len(test), rejected


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def main() -> None:
    warnings.simplefilter("ignore", orngtext.TextWarning)
    print_header("Corpus", "Documents", "Categories", "Default", "Told", "Paper", "k-means, told")
    for name, table, categories in corpora():
        number = len(set(categories))
        cells = [
            agreement(categories, result.table.get_column("cluster"))
            for options in ({}, {"clusters": number}, {"method": "paper"})
            for result in [orngtext.cluster_documents(table, depth=1, **options)]
        ]
        cells[1] = cells[1].split()[0]
        print_row(name, f"{len(table):,}", number, *cells, k_means_agreement(table, categories))

    table, languages = eurlex()
    print_header("EUR-Lex topics on the second level", "Default", "Paper")
    levels = [
        orngtext.cluster_documents(table, method=method).table.get_column("subcluster")
        for method in METHODS
    ]
    for code in ("en", "fr"):
        own = languages == code
        print_row(code, *(agreement(table.Y[own], level[own]) for level in levels))

    print_header("Corpus", "Category left out", "Default", "Paper")
    means = []
    for code in ("en", "fr"):
        for unseen, topic in enumerate(table.domain.class_var.values):
            means.append(mean_filing(table[languages == code], [unseen], SPLITS))
            print_row(f"EUR-Lex, {code}", topic, *map(percentages, means[-1]))
    print_row("EUR-Lex", "mean", *map(percentages, np.mean(means, axis=0)))
    for name, table, categories in corpora():
        if name in ("Factbook", "Reuters, 150 of each of 8", "Požega news"):
            means = mean_filing(table, np.unique(categories), SPLITS[:1])
            print_row(name, "each in turn", *map(percentages, means))


def mean_filing(table, left_out, seeds):
    """A row for each method."""
    return [
        np.mean([filing(table, unseen, seed, method) for unseen in left_out for seed in seeds], 0)
        for method in METHODS
    ]


def percentages(shares):
    return " / ".join(f"{100 * share:.0f}" for share in shares)


if __name__ == "__main__":
    main()
