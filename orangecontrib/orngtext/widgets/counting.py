"""What Bag of Words and Letter N-grams share."""

from dataclasses import asdict
from functools import partial

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QFormLayout, QSplitter
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input

from orangecontrib.orngtext.tables.refit import Builder, Built, build_features
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.features import FeatureWidget, form_box
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane


class CountingWidget(FeatureWidget, openclass=True):  # type: ignore[call-arg]
    """Counts every term of some kind, and lists them. A subclass gives the `builder`."""

    noun = "term"

    class Inputs:
        documents = Input("Documents", Table)

    min_documents: int = Setting(1, schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        _, form = form_box(self.controlArea, "Terms")
        self.add_options(form)
        tip = "A term in fewer documents than this gets no column"
        self.add_spin(form, "Min. documents:", "min_documents", 1_000_000, tip)
        self.add_weighting_box(self.controlArea)
        self.summary = plain_label(gui.vBox(self.controlArea, "Result"), "No documents.")
        gui.rubber(self.controlArea)
        self.splitter = QSplitter(Qt.Vertical, self, childrenCollapsible=False)
        self.table = TablePane(self.splitter, f"Search {self.noun}s…")
        self.mainArea.layout().addWidget(self.splitter)

    def sizeHint(self) -> QSize:
        return QSize(760, 520)

    def add_options(self, form: QFormLayout) -> None:
        """Add the subclass's own controls."""

    def builder(self) -> Builder:
        """The script function with the subclass's own options."""
        raise NotImplementedError

    def add_spin(self, form: QFormLayout, label: str, setting: str, most: int, tip: str) -> None:
        spin = gui.spin(
            None, self, setting, 1, most, callback=self.rebuild, keyboardTracking=False, tooltip=tip
        )
        spin.setAlignment(Qt.AlignRight)
        form.addRow(label, spin)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data = data
        self.rebuild()

    def rebuild(self) -> None:
        if self.data is None:
            self.reset()
            return
        options = asdict(self.weighting) | {"min_documents": self.min_documents}
        self.count(self.data, partial(self.builder(), **options))

    def count(self, data: Table, builder: Builder) -> None:
        self.run(partial(build_features, data, builder), self.send_features)

    def send_features(self, built: Built) -> None:
        super().send_features(built)
        terms = built.statistics
        columns = [
            Column(self.noun.capitalize(), terms.terms),
            Column("Frequency", terms.frequency, bar=True, tip="Occurrences in all documents"),
            Column("Documents", terms.documents, bar=True, tip="Documents that have the term"),
        ]
        if self.weighting.tfidf or self.weighting.norm:
            tip = "The sum of the term's values"
            columns.append(Column("Weight", terms.weight, ",.3f", bar=True, tip=tip))
        self.table.set_columns(columns)
        lines = [counted(len(built.documents), "document"), counted(len(terms), self.noun)]
        lines.append(counted(terms.occurrences, "occurrence"))
        if earlier := len(built.terms) - len(terms):
            lines.append(f"{counted(earlier, 'term')} from earlier widgets")
        self.summary.setText("\n".join(lines))

    def reset(self) -> None:
        super().reset()
        self.table.clear()
        self.summary.setText("No documents." if self.data is None else "No terms.")

    def send_report(self) -> None:
        if self.built is None:
            return
        extractor = self.built.vectoriser.extractor
        facts = {
            "Terms": extractor,
            **self.option_facts(),
            "Preprocessing": extractor.recipe,
            "Min. documents": self.min_documents,
            "Values": self.weighting,
            "Result": ", ".join(self.summary.text().splitlines()),
        }
        self.report_facts("", facts.items())
        self.report_raw("Terms", self.table.as_html(20))

    def option_facts(self) -> dict[str, str]:
        return {}
