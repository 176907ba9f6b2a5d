"""What the widgets that make or select term columns share."""

from typing import Any

from AnyQt.QtWidgets import QFormLayout, QWidget
from Orange.data import Table
from Orange.preprocess import Preprocess
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Msg, Output, OWWidget

from orangecontrib.orngtext.core.weighting import NORMS, Weighting
from orangecontrib.orngtext.tables.refit import Built
from orangecontrib.orngtext.widgets.base import TextWidget
from orangecontrib.orngtext.widgets.panes.export import ExportButton

VALUES: dict[str, dict[str, Any]] = {
    "Counts": {},
    "Presence": {"binary": True},
    "TF-IDF": {"tfidf": True},
}
NO_NORM = "None"


class TermsWidget(TextWidget, openclass=True):  # type: ignore[call-arg]
    """Has the three outputs and the Export button. A subclass calls `send_features`."""

    class Outputs:
        documents = Output("Documents", Table, default=True, dynamic=False)
        terms = Output("Terms", Table, dynamic=False)
        preprocessor = Output("Preprocessor", Preprocess, dynamic=False)

    class Error(TextWidget.Error):
        not_exported = Msg("{}")

    class Information(OWWidget.Information):
        exported = Msg("Saved {}")

    def __init__(self) -> None:
        super().__init__()
        self.built: Built | None = None
        self.export_button = ExportButton(self)
        self.export_button.started.connect(self._clear_export_messages)
        self.export_button.saved.connect(lambda names: self.Information.exported(names))
        self.export_button.failed.connect(lambda reason: self.Error.not_exported(reason))
        self.invalidatedStateChanged.connect(self._offer_export)
        self.buttonsArea.layout().addWidget(self.export_button)

    def send_features(self, built: Built) -> None:
        self._keep(built)
        self.Outputs.documents.send(built.documents)
        self.Outputs.terms.send(built.terms)
        self.Outputs.preprocessor.send(built.preprocessor)

    def reset(self) -> None:
        super().reset()
        self._keep(None)

    def _keep(self, built: Built | None) -> None:
        self.built = built
        self._offer_export()
        self._clear_export_messages()

    def _offer_export(self) -> None:
        current = None if self.isInvalidated() else self.built
        self.export_button.set_table(current and current.documents)

    def _clear_export_messages(self) -> None:
        self.Information.exported.clear()
        self.Error.not_exported.clear()


class FeatureWidget(TermsWidget, openclass=True):  # type: ignore[call-arg]
    """Adds the weighting. A subclass places `add_weighting_box` and implements `rebuild`."""

    term_values: str = Setting("Counts")
    norm: str = Setting(NO_NORM)

    @property
    def weighting(self) -> Weighting:
        """`**asdict(self.weighting)` are the builders' keywords `binary`, `tfidf` and `norm`."""
        norm = None if self.norm == NO_NORM else self.norm
        return Weighting(**VALUES[self.term_values], norm=norm)

    def rebuild(self) -> None:
        """Make the features again, if there are documents."""
        raise NotImplementedError

    def add_weighting_box(self, parent: QWidget) -> QWidget:
        box, form = form_box(parent, "Weighting")
        values_tip = (
            "Counts: how often the document has the term\n"
            "Presence: 1 if it has the term\n"
            "TF-IDF: the term's share of the document, times its rarity among documents"
        )
        norm_tip = (
            "Scale each document, so that long and short ones weigh the same\n"
            "L1: its values sum to 1\nL2: their squares sum to 1"
        )
        for label, setting, items, tip in (
            ("Values:", "term_values", tuple(VALUES), values_tip),
            ("Norm:", "norm", (NO_NORM, *NORMS), norm_tip),
        ):
            combo = gui.comboBox(
                None, self, setting, items=items, sendSelectedValue=True, callback=self.rebuild
            )
            combo.setToolTip(tip)
            form.addRow(label, combo)
        return box


def form_box(parent: QWidget, title: str) -> tuple[QWidget, QFormLayout]:
    """A titled box in the parent, and its layout of labelled rows."""
    form = QFormLayout(fieldGrowthPolicy=QFormLayout.AllNonFixedFieldsGrow)
    return gui.widgetBox(parent, title, orientation=form), form
