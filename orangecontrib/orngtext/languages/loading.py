"""Reading the languages' data, once and on first use."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

DATA = Path(__file__).parent / "data"

P = ParamSpec("P")
T = TypeVar("T")


def once(load: Callable[P, T]) -> Callable[P, T]:
    """Remember what a loader returns. Threads that ask at the same time share one load."""
    remembered: Callable[..., T] = cache(load)
    lock = threading.Lock()

    @wraps(load)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with lock:
            return remembered(*args, **kwargs)

    return locked


def word_list(kind: str, code: str) -> list[str]:
    """The words of data/<kind>/<code>.txt, where `#` starts a heading; none without the file."""
    path = DATA / kind / f"{code}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [word for line in lines if not line.startswith("#") for word in line.split()]
