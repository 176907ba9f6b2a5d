"""Progress reports for long work, and running that work on every core."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[float], object]
"""Is told the share of the work that is done, from 0 to 1. It may raise to cancel the work."""

# Our kernels are bound by memory, so further threads would only add to the peak.
THREADS = min(os.cpu_count() or 1, 8)


def silent(_share: float) -> None:
    """The progress callback that does nothing."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that takes the whole work from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def parallel_map(
    work: Callable[[T], R], items: Sequence[T], progress: Progress = silent
) -> list[R]:
    """`work` on each item, in order. Pays where `work` releases the GIL, as numpy and Arrow do."""
    progress(0)
    if len(items) < 2:
        return [work(item) for item in items]
    results = []
    pool = ThreadPoolExecutor(THREADS)
    try:
        for result in pool.map(work, items):
            results.append(result)
            progress(len(results) / len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
