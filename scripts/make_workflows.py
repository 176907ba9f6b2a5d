"""Writes the example workflows: python -m scripts.make_workflows"""

from dataclasses import dataclass, field
from pathlib import Path

from Orange.widgets.data.owtable import OWTable
from Orange.widgets.evaluate.owconfusionmatrix import OWConfusionMatrix
from Orange.widgets.evaluate.owtestandscore import OWTestAndScore
from Orange.widgets.model.owlogisticregression import OWLogisticRegression
from Orange.widgets.unsupervised.owhierarchicalclustering import OWHierarchicalClustering
from orangecanvas.scheme import SchemeTextAnnotation
from orangecanvas.scheme.readwrite import scheme_to_ows_stream

from orangecontrib.orngtext import workflows
from orangecontrib.orngtext.widgets.app.workflow import Workflow, offscreen_application
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owdocumentclusters import OWDocumentClusters
from orangecontrib.orngtext.widgets.owfeatureselection import OWFeatureSelection
from orangecontrib.orngtext.widgets.owletterngram import OWLetterNgram
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owtermextraction import OWTermExtraction
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from orangecontrib.orngtext.widgets.owtextfile import OWTextFile
from orangecontrib.orngtext.widgets.owthesaurus import OWThesaurus
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram

COLUMN, ROW = 175, 215
PERSONAL = "recent", "savedWidgetGeometry"


@dataclass(frozen=True)
class Node:
    """A widget at a column and row. Each input is (an earlier node's index, output, input)."""

    kind: type
    place: tuple[int, int]
    note: str
    inputs: list[tuple] = field(default_factory=list)
    settings: dict = field(default_factory=dict)
    title: str = ""


FILE = Node(OWTextFile, (0, 0), "Opens on a model-written sample. Choose your own file or folder.")
PREPROCESS = Node(
    OWPreprocess, (1, 0), "Finds the language, drops stop words and takes lemmas.", [(0,)]
)
WORDS = Node(OWBagOfWords, (2, 0), "Makes a column for each word.", [(1,)])
SELECTION = Node(OWFeatureSelection, (3, 0), "Drops words that few documents have.", [(2,)])

EXAMPLES = {
    "10-biplot": (
        "Text: Biplot",
        "From documents to a map of them and their words. Documents that lie together use the "
        "same words, and words lie towards the documents that favour them.",
        [
            FILE,
            PREPROCESS,
            WORDS,
            SELECTION,
            Node(
                OWCorrespondenceAnalysis,
                (4, 0),
                "Open this. Drag over some documents to see which words set them apart.",
                [(3,)],
            ),
        ],
    ),
    "20-collocations": (
        "Text: Collocations",
        "Rank the word pairs that belong together, read them in context, and compare the "
        "association measures on a labelled sample.",
        [
            FILE,
            PREPROCESS,
            Node(
                OWTextFile,
                (1, 1),
                "Phrases labelled yes or no by a model, for the Evaluation tab.",
                settings={"sample": "collocations-en"},
                title="Labelled Phrases",
            ),
            Node(
                OWWordNgram,
                (2, 0),
                "Select a phrase to read it in context. Try another measure or length.",
                [(1,), (2, None, "Labelled Phrases")],
                {"selection": ["climate change"]},
            ),
            Node(OWTable, (3, 0), "The phrases that are kept.", [(3, "Phrases")], title="Phrases"),
        ],
    ),
    "30-classification": (
        "Text: Classification",
        "Learn the categories from the words. The vocabulary and its weights are refitted in each "
        "fold, so the test documents leak nothing.",
        [
            FILE,
            PREPROCESS,
            Node(
                OWBagOfWords,
                (2, 0),
                "Sends the features, and a preprocessor that makes them again in each fold.",
                [(1,)],
                {"term_values": "TF-IDF", "norm": "L2", "min_documents": 3},
            ),
            Node(OWLogisticRegression, (2, 1), "Any of Orange's learners works."),
            Node(
                OWTestAndScore,
                (3, 0),
                "Cross-validates. CA is the share classified correctly.",
                [(2, "Documents", "Data"), (2, "Preprocessor"), (3, "Learner")],
            ),
            Node(OWConfusionMatrix, (4, 0), "Which categories are confused.", [(4,)]),
        ],
    ),
    "40-clusters": (
        "Text: Clusters and Topics",
        "Group documents without saying how many groups there are, and see each named by its "
        "key phrases.",
        [
            FILE,
            PREPROCESS,
            Node(
                OWDocumentClusters,
                (2, 0),
                "Open this for the tree of clusters. Split or merge them by hand.",
                [(1,)],
            ),
            Node(OWBagOfWords, (3, 0), WORDS.note, [(2,)], {"min_documents": 3}),
            Node(
                OWCorrespondenceAnalysis,
                (4, 0),
                "The same clusters as colours on a biplot.",
                [(3,)],
                {"attr_colour": "cluster"},
            ),
        ],
    ),
    "50-terms": (
        "Text: Glossary of Terms",
        "Find the terms of a field: words and phrases that are commoner here than in general text.",
        [
            FILE,
            Node(
                OWTermExtraction,
                (1, 0),
                "Select a term to read it in context; untick those you don't want.",
                [(0,)],
                {"selection": ["interest rates"]},
            ),
            Node(
                OWTable,
                (2, 0),
                "The glossary. Save Data exports it.",
                [(1, "Terms")],
                title="Glossary",
            ),
        ],
    ),
    "60-thesaurus": (
        "Text: Thesaurus",
        "Find words that are used alike in your own corpus, and count them as one.",
        [
            FILE,
            Node(
                OWThesaurus,
                (1, 1),
                "Search for a word, and tick the neighbours to merge with it.",
                [(0,)],
                {"selection": ["researcher"], "merges": {"scientist": "researcher"}},
            ),
            Node(
                OWPreprocess,
                (2, 0),
                "Replaces each ticked word by the one that stands for it.",
                [(0,), (1, "Merge List", "Merge List")],
            ),
            Node(OWBagOfWords, (3, 0), "Merged words share a column.", [(2,)]),
        ],
    ),
    "70-distances": (
        "Text: Letter N-grams and Distances",
        "Compare Croatian texts by their runs of four letters, which needs no stop list or lemmas.",
        [
            Node(OWTextFile, (0, 0), "A model-written Croatian sample.", [], {"sample": "news-hr"}),
            Node(
                OWLetterNgram,
                (1, 0),
                "Makes a column for each run of letters.",
                [(0,)],
                {"n": 4, "term_values": "TF-IDF"},
            ),
            Node(OWTextDistance, (2, 0), "Cosine distances, and the closest pairs.", [(1,)]),
            Node(OWHierarchicalClustering, (3, 0), "Texts on one subject join early.", [(2,)]),
        ],
    ),
}


def write(path: Path, title: str, description: str, nodes: list[Node]) -> None:
    with Workflow() as flow:
        flow.scheme.title, flow.scheme.description = title, description
        widgets = []
        for node in nodes:
            widgets.append(flow.add(node.kind, **node.settings))
            x, y = 100 + COLUMN * node.place[0], 130 + ROW * node.place[1]
            added = flow.node(widgets[-1])
            added.position, added.title = (x, y), node.title or node.kind.name
            is_orange = node.kind.__module__.startswith("Orange.")
            added.description.project_name = "Orange3" if is_orange else "Orange3-OrngText"
            box = x - 80, y - 110, 160, 75
            flow.scheme.add_annotation(SchemeTextAnnotation(box, node.note, font={"size": 12}))
            for source, *channels in node.inputs:
                flow.link(widgets[source], widgets[-1], *channels)
        flow.wait()
        # Every option is stored, or else the user's last choices would stand in for it.
        for node, widget in zip(nodes, widgets, strict=True):
            if not node.kind.__module__.startswith("Orange."):
                stored = widget.settingsHandler.pack_data(widget)
                flow.node(widget).properties = {
                    k: v for k, v in stored.items() if k not in PERSONAL
                }
        with path.open("wb") as file:
            scheme_to_ows_stream(flow.scheme, file, pretty=True)


if __name__ == "__main__":
    offscreen_application()
    for name, example in EXAMPLES.items():
        write(Path(workflows.__file__).with_name(f"{name}.ows"), *example)
