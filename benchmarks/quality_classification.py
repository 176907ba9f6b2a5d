"""A model trained on our features, pickled, and used on raw text: Reuters' ModApte R8 task.

python -m benchmarks.quality_classification
"""

import pickle
import warnings

import numpy as np
from Orange.classification import LogisticRegressionLearner
from Orange.data import Table
from Orange.preprocess import Remove

from benchmarks.corpora import reuters
from orangecontrib import orngtext

TOPICS = 8
MIN_DOCUMENTS = 5
STRENGTH = 10


def r8(stories: Table) -> tuple[Table, Table]:
    """The training and test stories that have one topic, which is among the eight commonest."""
    split = stories.domain["split"]
    train, test = (stories.get_column(split) == split.to_val(name) for name in ("train", "test"))
    single = np.array([bool(own) and "," not in own for own in stories.get_column("categories")])
    sizes = np.bincount(stories.Y[single & train].astype(int))
    chosen = single & np.isin(stories.Y, np.argsort(-sizes)[:TOPICS])
    # As Select Rows does with "Remove unused classes". Predictions fails on 64 or more.
    used = chosen & (train | test)
    stories = Remove(class_flags=Remove.RemoveUnusedValues)(stories[used])
    return stories[train[used]], stories[test[used]]


def main() -> None:
    warnings.simplefilter("ignore", FutureWarning)
    train, test = r8(reuters())
    tokens = orngtext.Preprocess()(train)
    print(f"{len(train):,} training and {len(test):,} test stories\n")
    print("| Values | Terms | Accuracy |\n|---|--:|--:|")
    for name, options in {
        "Counts": {},
        "Presence, L2": {"binary": True, "norm": "L2"},
        "TF-IDF, L2": {"tfidf": True, "norm": "L2"},
    }.items():
        words = orngtext.bag_of_words(tokens, min_documents=MIN_DOCUMENTS, **options)
        model = LogisticRegressionLearner(C=STRENGTH, max_iter=1000)(words)
        predicted = pickle.loads(pickle.dumps(model))(test)
        print(f"| {name} | {words.X.shape[1]:,} | {np.mean(predicted == test.Y):.1%} |")


if __name__ == "__main__":
    main()
