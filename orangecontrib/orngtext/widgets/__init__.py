"""The canvas category. Orange reads these names when it discovers the widgets."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def resource(folder: str, name: str) -> str:
    """The absolute path of an icon or help page: in the package, or else in the checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parents[1]
    return str(root / folder / name)


NAME = "Text"
DESCRIPTION = "Words, phrases, terms, clusters and biplots from documents."
BACKGROUND = "#D3EBB4"
ICON = resource("icons", "Category.svg")
PRIORITY = 100
# Orange treats this path as a format string.
WIDGET_HELP_PATH = [
    (resource("doc", "help/index.html").replace("{", "{{").replace("}", "}}"), None)
]
