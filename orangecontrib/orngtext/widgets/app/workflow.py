"""A workflow on the canvas's own machinery, without its window. It needs a QApplication."""

import pkgutil
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

from AnyQt.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer
from AnyQt.QtWidgets import QApplication
from Orange.widgets.widget import OWWidget
from orangecanvas.registry import CategoryDescription, WidgetDescription, WidgetRegistry
from orangecanvas.scheme import SchemeLink, SchemeNode
from orangewidget.utils.signals import LazyValue
from orangewidget.workflow.widgetsscheme import WidgetsScheme

_POLL_MILLISECONDS = 5
_CATEGORY = "Widgets"


@cache
def offscreen_application() -> QApplication:
    """The application for work without a window. It needs no display."""
    return QApplication.instance() or QApplication(["orngtext", "-platform", "offscreen"])


class Workflow:
    """Widgets are created at once, and stand for their nodes. Signals flow during `wait`."""

    def __init__(self, path: Path | None = None, **load_options: object) -> None:
        self.scheme = WidgetsScheme()
        if path is not None:
            registry = WidgetRegistry()
            registry.register_category(CategoryDescription(_CATEGORY))
            names = {node.attrib["qualified_name"] for node in ElementTree.parse(path).iter("node")}
            for name in names:
                registry.register_widget(_description(pkgutil.resolve_name(name)))
            self.scheme.set_runtime_env("basedir", str(path.resolve().parent))
            with path.open("rb") as file:
                self.scheme.load_from(file, registry=registry, **load_options)
        for node in self.scheme.nodes:
            self.scheme.widget_for_node(node)

    def __enter__(self) -> "Workflow":
        return self

    def __exit__(self, *_: object) -> None:
        # Orange would store each widget's settings as the user's defaults.
        for widget in self.widgets:
            widget.saveSettings = lambda: None
        self.scheme.clear()
        QCoreApplication.sendEvent(self.scheme, QEvent(QEvent.Close))
        QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    @property
    def widgets(self) -> list[OWWidget]:
        return [self.scheme.widget_for_node(node) for node in self.scheme.nodes]

    def find(self, kind: type[OWWidget]) -> Any:
        """The first widget of this class."""
        return next(widget for widget in self.widgets if isinstance(widget, kind))

    def add(self, kind: type[OWWidget], **settings: object) -> Any:
        version = {"__version__": kind.settings_version}
        node = SchemeNode(_description(kind), properties=version | settings)
        self.scheme.add_node(node)
        return self.scheme.widget_for_node(node)

    def link(
        self, source: OWWidget, sink: OWWidget, output: str | None = None, to: str | None = None
    ) -> SchemeLink:
        """Connect the channels with these names; by default the two that the canvas proposes."""
        nodes = self.node(source), self.node(sink)
        for start, end, _ in self.scheme.propose_links(*nodes):
            if output in (None, start.name) and to in (None, end.name):
                return self.scheme.new_link(nodes[0], start, nodes[1], end)
        raise LookupError(f"{source.name} has no such link to {sink.name}")

    def node(self, widget: OWWidget) -> SchemeNode:
        return self.scheme.node_for_widget(widget)

    def output(self, widget: OWWidget, name: str | None = None) -> Any:
        """What the widget has sent on this output, by default its first, once all work is done."""
        self.wait()
        node = self.node(widget)
        channel = node.output_channel(name) if name else node.output_channels()[0]
        # The signal manager tells what is on a link, and needs only its start to do so.
        start = SimpleNamespace(source_node=node, source_channel=channel)
        value: Any = next(iter(self.scheme.signal_manager.link_contents(start).values()), None)
        return value.get_value() if LazyValue.is_lazy(value) else value

    def messages(self, *severities: str) -> list[str]:
        """The widgets' messages of some kinds: "Error", "Warning" or "Information"."""
        return [
            f"{widget.name}: {message}"
            for widget in self.widgets
            for severity in severities
            for message in getattr(widget, severity).active
        ]

    def wait(self, seconds: float = 600) -> None:
        """Run the event loop until no widget is at work and no signal is on its way."""
        deadline, idle = time.monotonic() + seconds, 0
        while idle < 3:
            if time.monotonic() > deadline:
                raise TimeoutError("The workflow is still running")
            loop = QEventLoop()
            QTimer.singleShot(_POLL_MILLISECONDS, loop.quit)
            loop.exec()
            busy = any(map(_is_busy, self.widgets))
            idle = 0 if busy or self.scheme.signal_manager.pending_nodes() else idle + 1

    def save(self, path: Path) -> None:
        self.scheme.set_runtime_env("basedir", str(path.resolve().parent))
        self.scheme.sync_node_properties()
        with path.open("wb") as file:
            self.scheme.save_to(file, pickle_fallback=True)


def _is_busy(widget: OWWidget) -> bool:
    # Test and Score only shows a progress bar.
    return bool(widget.isInvalidated() or widget.isBlocking() or widget.processingState)


def _description(kind: type[OWWidget]) -> WidgetDescription:
    description = WidgetDescription(**kind.get_widget_description())
    description.category = _CATEGORY
    return description
