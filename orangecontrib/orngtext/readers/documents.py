"""What every reader is told, and what it gives back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain


@dataclass(frozen=True)
class Options:
    """The user's choices. None leaves a choice to the reader; a column "" means no column."""

    encoding: str | None = None
    split: str | None = None
    text_column: str | None = None
    name_column: str | None = None
    category_column: str | None = None
    header: bool | None = None
    sheet: str | None = None
    format: str | None = None
    tags: Mapping[str, str] | None = None
    do_not_parse: Collection[str] = ()


@dataclass(frozen=True)
class Skipped:
    """A file that was left out, and why."""

    name: str
    reason: str


@dataclass(frozen=True)
class Layout:
    """How a table was read: its columns, and the choices made among them."""

    columns: tuple[str, ...]
    text_column: str
    name_column: str
    category_column: str
    header: bool = True
    title_rows: int = 0
    sheet: str = ""
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Documents:
    """Documents, column by column.

    `columns` holds whatever else is known of them, as text. `kinds` gives a column's kind (see
    `values`) where the format states it.
    """

    names: Sequence[str]
    texts: Sequence[str]
    categories: Sequence[tuple[str, ...]]
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    kinds: Mapping[str, str] = field(default_factory=dict)
    encodings: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    layout: Layout | None = None

    def __len__(self) -> int:
        return len(self.texts)


def concatenate(parts: Sequence[Documents], skipped: Sequence[Skipped] = ()) -> Documents:
    """The documents of all parts, in order. A column that a part lacks is empty there."""
    headings = dict.fromkeys(heading for part in parts for heading in part.columns)
    return Documents(
        names=[name for part in parts for name in part.names],
        texts=[text for part in parts for text in part.texts],
        categories=[categories for part in parts for categories in part.categories],
        columns={
            heading: list(chain(*(part.columns.get(heading, [""] * len(part)) for part in parts)))
            for heading in headings
        },
        kinds={heading: kind for part in parts for heading, kind in part.kinds.items()},
        encodings=tuple(dict.fromkeys(name for part in parts for name in part.encodings)),
        formats=tuple(dict.fromkeys(name for part in parts for name in part.formats)),
        skipped=(*skipped, *(file for part in parts for file in part.skipped)),
        layout=next((part.layout for part in parts if part.layout), None),
    )
