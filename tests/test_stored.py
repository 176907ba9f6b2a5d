"""What users saved with a released version opens whole. The files are never rewritten."""

import ast
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from Orange.data import Table

from orangecontrib import orngtext
from tests.canvas import CanvasTest

STORED = Path(__file__).with_name("stored")
releases = pytest.mark.parametrize("release", sorted(STORED.iterdir()), ids=lambda path: path.name)


def raw_documents(table):
    return table.transform(type(table.domain)([], None, [table.domain["text"]]))


class TestWorkflows(CanvasTest):
    def test_each_runs_with_every_setting_that_it_stored(self):
        paths = sorted(STORED.glob("*/*.ows"))
        assert len({path.name for path in paths}) == 11
        for path in paths:
            with self.subTest(f"{path.parent.name}/{path.name}"):
                flow = self.open(path)
                widget = flow.widgets[-1]
                channels = flow.node(widget).output_channels()
                assert any(flow.output(widget, one.name) is not None for one in channels)
                assert flow.messages("Error") == []
                stored = ast.literal_eval([*ElementTree.parse(path).iter("properties")][-1].text)
                widget.migrate_settings(stored, stored.pop("__version__"))
                now = widget.settingsHandler.pack_data(widget)
                assert {name: now[name] for name in stored} == stored


@releases
def test_a_table_computes_its_features_again(release):
    table = Table(str(release / "table.pkl"))
    again = raw_documents(table).transform(table.domain)
    assert table.X.nnz > 1000
    np.testing.assert_allclose(again.X.toarray(), table.X.toarray())
    assert orngtext.correspondence_analysis(table).inertias[0] > 0


@releases
def test_a_model_predicts_raw_text(release):
    table = Table(str(release / "table.pkl"))
    model = pickle.loads((release / "model.pkcls").read_bytes())
    assert (model(raw_documents(table)) == table.Y).all()


@releases
def test_clusters_file_their_own_documents(release):
    clusters = pickle.loads((release / "clusters.pkl").read_bytes())
    filed = clusters.classify(raw_documents(clusters.table)).get_column("cluster")
    assert (filed == clusters.table.get_column("cluster")).mean() > 0.8
