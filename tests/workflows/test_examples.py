from pathlib import Path

import numpy as np
from Orange.widgets.evaluate.owtestandscore import OWTestAndScore

from orangecontrib.orngtext import workflows
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owdocumentclusters import OWDocumentClusters
from orangecontrib.orngtext.widgets.owtermextraction import OWTermExtraction
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram
from tests.canvas import CanvasTest
from tests.helpers import names


class TestExamples(CanvasTest):
    def run_example(self, name, kind, output=None):
        [path] = Path(workflows.__file__).parent.glob(f"*-{name}.ows")
        flow = self.open(path)
        result = flow.output(flow.find(kind), output)
        assert flow.messages("Error", "Warning") == []
        assert len(flow.scheme.annotations) == len(flow.widgets)
        return result

    def test_biplot(self):
        assert len(self.run_example("biplot", OWCorrespondenceAnalysis, "Documents")) == 152

    def test_collocations(self):
        phrases = self.run_example("collocations", OWWordNgram, "Phrases")
        assert {"climate change", "box office"} <= set(phrases.get_column("phrase")[:20])

    def test_classification(self):
        results = self.run_example("classification", OWTestAndScore, "Evaluation Results")
        assert np.mean(results.predicted[0] == results.actual) > 0.9

    def test_clusters(self):
        table = self.run_example("clusters", OWDocumentClusters)
        assert len(table.domain["cluster"].values) == 4

    def test_terms(self):
        glossary = self.run_example("terms", OWTermExtraction, "Terms")
        assert "central bank" in glossary.get_column("phrase")

    def test_thesaurus(self):
        terms = names(self.run_example("thesaurus", OWBagOfWords))
        assert "researcher" in terms
        assert "scientist" not in terms

    def test_distances(self):
        assert self.run_example("distances", OWTextDistance).shape == (60, 60)
