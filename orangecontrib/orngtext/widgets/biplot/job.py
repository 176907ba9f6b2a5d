"""Background work beside the widget's main job, such as filling the side panel."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from AnyQt.QtCore import QObject, Qt
from AnyQt.QtCore import pyqtSignal as Signal

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.widgets.base import Cancelled

T = TypeVar("T")


class Job(QObject):
    """Runs one piece of work at a time; new work replaces the old."""

    progressed = Signal(float)
    failed = Signal(str)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._wanted: list[Callable[[Any], object]] | None = None
        self._finished.connect(self._deliver, Qt.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._wanted is not None

    def start(self, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        self._wanted = ticket = [done]

        def progress(share: float) -> None:
            if self._wanted is not ticket:
                raise Cancelled
            self.progressed.emit(share)

        def task() -> T:
            progress(0)
            return work(progress)

        def finish(future: Future[T]) -> None:
            if self._wanted is ticket:
                self._finished.emit(ticket, future)

        self._pool.submit(task).add_done_callback(finish)

    def cancel(self) -> None:
        self._wanted = None

    def _deliver(self, ticket: list[Callable[[Any], object]], future: Future[Any]) -> None:
        if self._wanted is not ticket:
            return
        self._wanted = None
        if isinstance(error := future.exception(), TextError):
            self.failed.emit(str(error))
        else:
            ticket[0](future.result())
