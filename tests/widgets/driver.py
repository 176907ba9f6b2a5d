"""Driving one widget as a user does."""

from ast import literal_eval

from AnyQt.QtCore import QEvent, QPointF, Qt
from AnyQt.QtGui import QMouseEvent
from AnyQt.QtTest import QTest
from AnyQt.QtWidgets import QApplication
from Orange.widgets.tests.base import WidgetTest
from orangewidget.tests.utils import mouseMove, simulate


class Driver(WidgetTest):
    """A subclass creates `self.widget` in `setUp`."""

    def send(self, table, channel="Documents"):
        self.send_signal(channel, table, widget=self.widget)
        return self.output()

    def output(self, channel=None):
        self.process_events(lambda: self.widget.task is None, timeout=60_000)
        return self.get_output(channel or self.widget.get_signals("outputs")[0].name, self.widget)

    def messages(self, severity):
        return [str(message) for message in getattr(self.widget, severity).active]

    def reopen(self):
        """Replaces the widget by one with its settings, as a saved workflow holds them."""
        stored = literal_eval(repr(self.widget.settingsHandler.pack_data(self.widget)))
        self.widget = self.create_widget(type(self.widget), stored_settings=stored)

    def report(self):
        self.widget.create_report_html()
        return self.widget.report_html

    def drag_line(self, plot, value):
        self.widget.show()
        QTest.qWait(50)
        box = plot.getViewBox()
        start, end = (
            plot.mapFromScene(box.mapViewToScene(QPointF(x, box.viewRect().center().y())))
            for x in (plot.line.value(), float(plot.histogram.position(value)))
        )
        mouseMove(plot.viewport(), pos=start)
        QTest.mousePress(plot.viewport(), Qt.LeftButton, pos=start)
        for point in ((start + end) / 2, end):
            # pyqtgraph drops moves that follow each other too quickly.
            QTest.qWait(30)
            place = QPointF(point), QPointF(plot.viewport().mapToGlobal(point))
            move = QMouseEvent(QEvent.MouseMove, *place, Qt.NoButton, Qt.LeftButton, Qt.NoModifier)
            QApplication.sendEvent(plot.viewport(), move)
        QTest.mouseRelease(plot.viewport(), Qt.LeftButton, pos=end)
        self.widget.hide()


def cells(pane):
    """The text of a table pane, row by row."""
    model = pane.model
    columns = range(model.columnCount())
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def pick(combo, text):
    index = combo.findText(text, Qt.MatchContains)
    assert index >= 0, f"no option {text}"
    simulate.combobox_activate_index(combo, index)
