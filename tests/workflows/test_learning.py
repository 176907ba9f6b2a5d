"""Our features in Orange's learners."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from Orange.evaluation import CA
from Orange.widgets.evaluate.owpredictions import OWPredictions
from Orange.widgets.evaluate.owtestandscore import OWTestAndScore
from Orange.widgets.model.owloadmodel import OWLoadModel
from Orange.widgets.model.owlogisticregression import OWLogisticRegression
from Orange.widgets.model.owsavemodel import OWSaveModel

from benchmarks.quality_classification import r8
from orangecontrib import orngtext
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owfeatureselection import OWFeatureSelection
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram
from tests.canvas import CanvasTest
from tests.helpers import names, numbers
from tests.workflows.given import given

NEWS = orngtext.load(orngtext.sample("news-en"))
WEIGHTED = {"term_values": "TF-IDF", "norm": "L2"}


def by_script(table):
    words = orngtext.bag_of_words(orngtext.Preprocess()(table), tfidf=True, norm="L2")
    return orngtext.fss(words, "TDF", "MIN", 3, perc=False)


class LearningTest(CanvasTest):
    def features(self, table, **settings):
        add = self.flow.add
        widgets = add(OWPreprocess), add(OWBagOfWords, **settings), add(OWFeatureSelection)
        self.chain(given(self.flow, table), *widgets)
        return widgets[-1]

    def reloaded_model(self, features):
        """A model that was trained and saved in this workflow, loaded in a new one."""
        path = str(Path(self.enterContext(TemporaryDirectory()), "model.pkcls"))
        learner, save = self.flow.add(OWLogisticRegression), self.flow.add(OWSaveModel)
        self.flow.link(features, learner, "Documents", "Data")
        self.flow.link(learner, save)
        self.flow.wait()
        save.filename = path
        save.save_file()
        self.flow = self.open(None)
        load = self.flow.add(OWLoadModel)
        load.add_path(path)
        load.open_file()
        return load

    def predictions(self, model, table):
        widget = self.flow.add(OWPredictions)
        self.flow.link(model, widget)
        self.flow.link(given(self.flow, table), widget)
        return self.flow.output(widget, "Evaluation Results")


class TestReuters(LearningTest):
    @pytest.fixture(autouse=True)
    def _stories(self, shared_data):
        self.train, self.test = r8(orngtext.load_reuters(shared_data / "reuters21578"))

    def test_a_pickled_model_predicts_raw_stories(self):
        results = self.predictions(self.reloaded_model(self.features(self.train)), self.test)
        assert len(results.actual) == len(self.test) > 2000
        assert CA(results)[0] >= 0.95


class TestLearning(LearningTest):
    def test_new_data_without_the_text_is_an_error_that_names_it(self):
        model = self.reloaded_model(self.features(NEWS[::4]))
        self.predictions(model, numbers([[1]]))
        assert any("'text'" in message for message in self.flow.messages("Error"))

    def test_the_preprocessor_repeats_a_chain_of_different_builders(self):
        def chain_on(table):
            phrases = self.flow.add(OWWordNgram, min_count=2)
            self.chain(self.features(table), phrases)
            return phrases

        whole, fold = chain_on(NEWS), self.flow.output(chain_on(NEWS[::2]))
        refitted = self.flow.output(whole, "Preprocessor")(self.flow.output(whole)[::2])
        assert names(refitted) == names(fold)
        assert {"bank", "central bank"} < set(names(fold))
        assert (refitted.X != fold.X).nnz == 0

    def cross_validate(self, through_learner):
        features, learner = self.features(NEWS, **WEIGHTED), self.flow.add(OWLogisticRegression)
        score = self.flow.add(OWTestAndScore, resampling=OWTestAndScore.KFold, n_folds=1)
        self.flow.link(features, learner if through_learner else score, "Preprocessor")
        self.flow.link(learner, score, "Learner")
        self.flow.link(features, score, "Documents", "Data")
        results = self.flow.output(score, "Evaluation Results")
        assert self.flow.messages("Error") == []
        assert len(results.folds) == 3
        assert CA(results)[0] > 0.9
        return results

    def assert_nothing_leaks(self, results):
        """Each fold predicts as a model does that has never seen its test documents."""
        learner = self.flow.find(OWLogisticRegression).create_learner()
        learner.preprocessors = type(learner).preprocessors
        for fold in results.folds:
            held_out = results.row_indices[fold]
            training = by_script(NEWS[np.setdiff1d(np.arange(len(NEWS)), held_out)])
            assert len(names(training)) < len(names(by_script(NEWS)))
            model = learner(training)
            expected = model(NEWS[held_out], model.Probs)
            np.testing.assert_allclose(results.probabilities[0][fold], expected, atol=1e-6)

    def test_test_and_score_refits_in_each_fold(self):
        self.assert_nothing_leaks(self.cross_validate(through_learner=False))

    def test_a_learner_refits_before_its_own_preprocessors(self):
        self.assert_nothing_leaks(self.cross_validate(through_learner=True))
