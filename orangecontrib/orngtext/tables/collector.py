"""Making many objects without stalls from Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 20_000


@contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
            # This moves the new objects to the oldest generation unexamined. Left young, they
            # would set off a full collection, which stops every thread, the canvas's too.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
