"""A widget that puts any table into a workflow. The canvas wants widgets in a real package."""

from Orange.data import Table
from Orange.widgets.widget import Output, OWWidget


class Given(OWWidget):
    name = "Given"

    class Outputs:
        data = Output("Data", Table)

    def send_table(self, table):
        self.Outputs.data.send(table)


def given(flow, table):
    widget = flow.add(Given)
    widget.send_table(table)
    return widget
