"""Saves what users of this version would store, for tests/test_stored.py to open ever after.

Run it once for a release: python -m scripts.freeze_release
"""

import pickle
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from Orange.classification import LogisticRegressionLearner

from orangecontrib import orngtext
from orangecontrib.orngtext.core.selection import Step
from orangecontrib.orngtext.widgets.app.workflow import offscreen_application
from scripts import make_workflows as examples

STORED = Path(__file__).resolve().parents[1] / "tests" / "stored"

# Each widget, the widgets before it, and settings that are not its defaults.
FILE, PREPROCESS, WORDS = examples.FILE, examples.PREPROCESS, examples.WORDS
WIDGETS = [
    (examples.OWTextFile, [], {"sample": "news-hr", "options": {"encoding": "utf-8"}}),
    (
        examples.OWPreprocess,
        [FILE],
        {"language": "en", "own_stopwords": "said", "own_merges": "colour = color"},
    ),
    (examples.OWBagOfWords, [FILE], {"term_values": "TF-IDF", "norm": "L2", "min_documents": 2}),
    (examples.OWLetterNgram, [FILE], {"n": 3, "pad": True, "within_words": True}),
    (
        examples.OWWordNgram,
        [FILE, PREPROCESS],
        {"measure": "MI", "choices": {"climate change": False}, "selection": ["interest rates"]},
    ),
    (
        examples.OWFeatureSelection,
        [FILE, PREPROCESS, WORDS],
        {"steps": [asdict(Step("TF", "MIN", 4.0))]},
    ),
    (examples.OWTextDistance, [FILE, PREPROCESS, WORDS], {"limit": 0.6}),
    (
        examples.OWCorrespondenceAnalysis,
        [FILE, PREPROCESS, WORDS],
        {"chosen_axes": (2, 3), "greyscale": True, "terms_aside": ["match"]},
    ),
    (examples.OWDocumentClusters, [FILE, PREPROCESS], {"clusters": 3, "levels": 1}),
    (examples.OWTermExtraction, [FILE], {"top": 50, "choices": {"interest rates": False}}),
    (examples.OWThesaurus, [FILE], {"window_width": 2, "merges": {"scientist": "researcher"}}),
]


def save_workflows(folder: Path) -> None:
    offscreen_application()
    for kind, before, settings in WIDGETS:
        inputs = [(len(before) - 1,)] if before else []
        node = examples.Node(kind, (len(before), 0), "", inputs, settings)
        examples.write(folder / f"{kind.__name__}.ows", kind.name, "", [*before, node])


def save_pickles(folder: Path) -> None:
    """A table with every kind of feature, and two models, from a part of the sample."""
    news = orngtext.Preprocess("en")(orngtext.load(orngtext.sample("news-en"))[::4])
    table = orngtext.bag_of_words(news, tfidf=True, norm="L2", min_documents=3)
    table = orngtext.extract_word_ngram(table, threshold=2)
    table = orngtext.extract_letter_ngram(table, 1, norm="L1")
    table.save(str(folder / "table.pkl"))
    (folder / "model.pkcls").write_bytes(pickle.dumps(LogisticRegressionLearner(C=100)(table)))
    (folder / "clusters.pkl").write_bytes(pickle.dumps(orngtext.cluster_documents(news, 4)))


if __name__ == "__main__":
    release = STORED / version("Orange3-OrngText")
    release.mkdir(parents=True)
    save_workflows(release)
    save_pickles(release)
