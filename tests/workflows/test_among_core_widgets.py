"""Orange's data widgets between any two of ours."""

from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from Orange.data import Table
from Orange.widgets.data.owconcatenate import OWConcatenate
from Orange.widgets.data.owdatasampler import OWDataSampler
from Orange.widgets.data.oweditdomain import OWEditDomain, Rename, TransformRole
from Orange.widgets.data.owfile import OWFile
from Orange.widgets.data.owsave import OWSave
from Orange.widgets.data.owselectcolumns import OWSelectAttributes
from Orange.widgets.data.owselectrows import OWSelectRows
from Orange.widgets.unsupervised.owdistancemap import OWDistanceMap
from Orange.widgets.unsupervised.owhierarchicalclustering import OWHierarchicalClustering
from Orange.widgets.unsupervised.owmds import OWMDS
from sklearn.metrics import adjusted_rand_score

from orangecontrib import orngtext
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owdocumentclusters import OWDocumentClusters
from orangecontrib.orngtext.widgets.owfeatureselection import OWFeatureSelection
from orangecontrib.orngtext.widgets.owletterngram import OWLetterNgram
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owtermextraction import OWTermExtraction
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from orangecontrib.orngtext.widgets.owthesaurus import OWThesaurus
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram
from tests.canvas import CanvasTest
from tests.helpers import documents, names, row
from tests.workflows.given import given

NEWS = orngtext.load(orngtext.sample("news-en"))[::5].copy()
CHAIN = OWPreprocess, OWBagOfWords, OWFeatureSelection, OWTextDistance
# A core widget may stand before each of ours.
PLACES = range(len(CHAIN))


class CoreTest(CanvasTest):
    def ours(self, source, kinds=CHAIN):
        """The source, followed by these widgets; gives the last of them all."""
        widgets = [source, *(self.flow.add(kind) for kind in kinds)]
        for start, end in pairwise(widgets):
            self.flow.link(start, end)
        self.flow.wait()
        return widgets[-1]

    def alone(self, table, kinds=CHAIN):
        return self.flow.output(self.ours(given(self.flow, table), kinds))

    def select_rows(self, source, category, negate=False):
        widget = self.ours(source, [OWSelectRows])
        variable = widget.data.domain["category"]
        widget.remove_all()
        widget.conditions = [(variable, int(negate), (variable.values.index(category) + 1,))]
        widget.commit.now()
        return widget

    def sample(self, source):
        return self.ours(source, [OWDataSampler])

    def drop_columns(self, source, *dropped):
        widget = self.ours(source, [OWSelectAttributes])
        for model in (widget.used_attrs, widget.meta_attrs):
            model[:] = [variable for variable in model if variable.name not in dropped]
        widget.commit.now()
        return widget

    def rename(self, source, **new_names):
        widget = self.ours(source, [OWEditDomain])
        model = widget.variables_model
        for place, variable in enumerate(widget.data.domain.variables + widget.data.domain.metas):
            if variable.name in new_names:
                model.setData(model.index(place), [Rename(new_names[variable.name])], TransformRole)
        widget.commit()
        return widget

    def concatenate(self, *sources, **settings):
        widget = self.flow.add(OWConcatenate, **settings)
        for source in sources:
            self.flow.link(source, widget, to="Additional Data")
        return widget

    def save_and_open(self, source, ending):
        path = Path(self.enterContext(TemporaryDirectory()), f"saved{ending}")
        save, file = self.ours(source, [OWSave]), self.flow.add(OWFile)
        save.filter = next(name for name in save.get_filters() if f"*{ending})" in name)
        save.filename = str(path)
        save.save_file()
        file.add_path(str(path))
        file.source = file.LOCAL_FILE
        file.load_data()
        return file

    def assert_same(self, distances, expected):
        assert self.flow.messages("Error") == []
        np.testing.assert_allclose(distances, expected, atol=1e-6)


class TestRows(CoreTest):
    def check(self, choose):
        for place in PLACES:
            with self.subTest(before=CHAIN[place].name):
                chosen = choose(self.ours(given(self.flow, NEWS), CHAIN[:place]))
                rows = [NEWS.ids.tolist().index(i) for i in self.flow.output(chosen).ids]
                assert 5 < len(rows) < len(NEWS)
                distances = self.flow.output(self.ours(chosen, CHAIN[place:]))
                if CHAIN[place] is OWTextDistance:
                    self.assert_same(distances, np.asarray(self.alone(NEWS))[np.ix_(rows, rows)])
                else:
                    self.assert_same(distances, self.alone(NEWS[rows]))

    def test_select_rows(self):
        self.check(lambda source: self.select_rows(source, "sport", negate=True))

    def test_data_sampler(self):
        self.check(self.sample)

    def test_selection_counts_the_rows_that_are_left_of_a_weighted_table(self):
        weighted = orngtext.bag_of_words(NEWS, tfidf=True, norm="L2")
        sport = self.select_rows(given(self.flow, weighted), "sport")
        selected = self.flow.output(self.ours(sport, [OWFeatureSelection]))
        alone = self.alone(NEWS[np.isin(NEWS.ids, selected.ids)], CHAIN[1:3])
        assert names(selected) == names(alone)


class TestUnchanged(CoreTest):
    def check(self, detour, places=PLACES):
        expected = self.alone(NEWS)
        for place in places:
            with self.subTest(before=CHAIN[place].name):
                source = detour(self.ours(given(self.flow, NEWS), CHAIN[:place]))
                self.assert_same(self.flow.output(self.ours(source, CHAIN[place:])), expected)

    def test_select_columns_without_the_name(self):
        self.check(lambda source: self.drop_columns(source, "name"))

    def test_select_columns_without_the_text(self):
        self.check(lambda source: self.drop_columns(source, "text"), PLACES[1:])

    def test_edit_domain(self):
        renamed = {"text": "Story", "tokens": "Lemmas", "category": "Desk", "year": "YEAR"}
        self.check(lambda source: self.rename(source, **renamed))

    def test_concatenate_of_two_parts(self):
        def split_and_join(source):
            table = self.flow.output(source)
            return self.concatenate(given(self.flow, table[:9]), given(self.flow, table[9:]))

        self.check(split_and_join)

    def test_save_data_then_file_as_a_pickle(self):
        self.check(lambda source: self.save_and_open(source, ".pkl"))

    def test_save_data_then_file_as_text_and_excel(self):
        for ending in (".tab", ".csv", ".xlsx"):
            self.check(lambda source, ending=ending: self.save_and_open(source, ending), PLACES[:2])

    def test_the_other_builders_and_the_biplot_after_a_detour(self):
        kinds = OWWordNgram, OWLetterNgram, OWFeatureSelection
        tokens = self.ours(given(self.flow, NEWS), [OWPreprocess])
        direct = self.ours(tokens, kinds)
        detour = self.ours(self.rename(self.save_and_open(tokens, ".tab"), text="Story"), kinds)
        assert names(self.flow.output(detour)) == names(self.flow.output(direct))
        first, second = (
            self.ours(source, [OWCorrespondenceAnalysis]).analysis.inertias
            for source in (direct, self.rename(self.save_and_open(detour, ".pkl"), Story="Text"))
        )
        assert first == pytest.approx(second)

    def test_terms_clusters_and_the_thesaurus_after_all_of_them(self):
        tokens = self.ours(given(self.flow, NEWS), [OWPreprocess])
        renamed = self.rename(self.save_and_open(tokens, ".xlsx"), text="Story", tokens="Lemmas")
        detour = self.concatenate(self.drop_columns(renamed, "categories"))
        for kind, result in {
            OWTermExtraction: names,
            OWDocumentClusters: lambda table: table.get_column("cluster").tolist(),
            OWThesaurus: lambda table: table.metas.tolist(),
        }.items():
            with self.subTest(kind.name):
                first, second = (self.flow.output(self.ours(s, [kind])) for s in (tokens, detour))
                assert result(first) == result(second) != []


class TestConcatenate(CoreTest):
    def branches(self, kinds, *tables, **settings):
        ends = [self.ours(given(self.flow, table), kinds) for table in tables]
        return self.concatenate(*ends, **settings)

    def test_parts_that_went_through_our_widgets_separately(self):
        for place in PLACES[:3]:
            with self.subTest(before=CHAIN[place].name):
                joined = self.branches(CHAIN[:place], NEWS[:15], NEWS[15:])
                self.assert_same(
                    self.flow.output(self.ours(joined, CHAIN[place:])), self.alone(NEWS)
                )

    def test_a_term_of_both_parts_counts_once_under_its_own_name(self):
        joined = self.branches([OWBagOfWords], documents("tea tea milk"), documents("tea sugar"))
        terms = orngtext.term_statistics(self.flow.output(joined))
        frequencies = dict(zip(terms.get_column("term"), terms.X[:, 0], strict=True))
        assert frequencies == {"tea": 3, "milk": 1, "sugar": 1}

    def test_two_languages_are_never_read_as_one(self):
        parts = (
            documents("The horses are in the meadow and they are not in the houses of the town"),
            documents("Les chevaux sont dans la prairie et ils ne sont pas dans les maisons"),
        )
        words = self.ours(self.branches([OWPreprocess], *parts), [OWBagOfWords])
        assert self.flow.output(words) is None
        assert "Concatenate" in str(words.Error.failed)
        joined = self.branches([OWPreprocess], *parts, ignore_compute_value=True)
        table = self.flow.output(self.ours(joined, [OWBagOfWords]))
        assert set(row(table, 0)) == {"horse", "meadow", "house", "town"}
        assert set(row(table, 1)) == {"cheval", "prairie", "maison"}


class TestDistances(CoreTest):
    def setUp(self):
        super().setUp()
        self.news = orngtext.load(orngtext.sample("news-en"))
        self.distance = self.ours(given(self.flow, self.news))

    def test_hierarchical_clustering_finds_the_categories(self):
        settings = {"linkage": 4, "selection_method": 2, "top_n": 4}
        clustering = self.flow.add(OWHierarchicalClustering, **settings)
        self.flow.link(self.distance, clustering)
        clusters = self.flow.output(clustering, "Data").get_column("Cluster")
        assert adjusted_rand_score(self.news.Y, clusters) > 0.5

    def test_mds_places_every_document(self):
        placed = self.flow.output(self.ours(self.distance, [OWMDS]), "Data")
        assert self.flow.messages("Error") == []
        assert np.isfinite(placed.get_column("mds-x")).sum() == len(self.news)

    def test_distance_map_draws_and_selects(self):
        heat_map = self.ours(self.distance, [OWDistanceMap])
        heat_map._selection = [0, 1]
        heat_map.commit.now()
        selected = self.flow.output(heat_map)
        assert isinstance(selected, Table)
        assert selected.ids.tolist() == self.news.ids[:2].tolist()
