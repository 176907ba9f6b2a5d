"""What users are told when their input cannot be used as it is."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class TextError(ValueError):
    """Input or an option that cannot be used. The message names the cause and the way out."""


class TextWarning(UserWarning):
    """The work was done, but part of the input was left out."""


def choose(kind: str, name: str, options: Mapping[str, T]) -> T:
    """The option with this name in any letter case, or an error that lists the options."""
    for key, option in options.items():
        if key.casefold() == str(name).casefold():
            return option
    raise TextError(f"Unknown {kind} {name!r}. Choose one of {', '.join(options)}.")
