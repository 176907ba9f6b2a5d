"""Which columns of a table hold the text, the name and the category."""

from collections.abc import Iterable, Mapping, Sequence

from .values import typed

# Each list is in order of preference, in the languages that the add-on knows.
TEXT = (
    "text",
    "tekst",
    "texte",
    "texto",
    "besedilo",
    "文本",
    "正文",
    "content",
    "body",
    "full text",
)
NAME = (
    *("name", "doc id", "document id", "docname", "id", "title", "headline", "filename", "file"),
    *(
        "ime",
        "naziv",
        "naslov",
        "nom",
        "titre",
        "titel",
        "nombre",
        "título",
        "nome",
        "标题",
        "名称",
    ),
)
CATEGORY = (
    *("category", "categories", "class", "label", "topic", "genre", "section", "sentiment"),
    *("kategorija", "catégorie", "kategorie", "categoría", "categoria", "类别", "分类"),
)
WRITING = (
    *TEXT,
    *("abstract", "answer", "answers", "comment", "comments", "description", "message"),
    *("response", "responses", "review", "sentence", "summary", "tweet"),
)
_OTHER = ("article", "author", "date", "document", "participant", "respondent", "timestamp", "url")
_KNOWN = frozenset((*WRITING, *NAME, *CATEGORY, *_OTHER))
_SAMPLE = 1000
_MOST_CATEGORIES = 20

Columns = Mapping[str, Sequence[str]]


def key(heading: str) -> str:
    """A heading without the differences that nobody means."""
    return " ".join(heading.casefold().replace("_", " ").split())


def is_known(heading: str) -> bool:
    return len(heading) < 30 and key(heading) in _KNOWN


def find(wanted: Iterable[str], headings: Iterable[str]) -> str:
    """The heading that matches the earliest of `wanted`, or ""."""
    by_key = {key(heading): heading for heading in reversed(list(headings))}
    return next((by_key[name] for name in wanted if name in by_key), "")


def propose_text(columns: Columns) -> str:
    """The column that is called so, or else the one with the most writing."""
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    # In a bibliography's export, the references are longer than the abstract.
    if heading := find((*TEXT, "abstract"), filled) or find(TEXT[:1], columns):
        return heading
    samples = {heading: _sample(cells) for heading, cells in filled.items()}
    worded = [h for h, cells in samples.items() if typed(cells).kind in ("text", "category")]
    unclaimed = [heading for heading in worded if key(heading) not in (*NAME, *CATEGORY)]
    # A title of several words beats a column of codes; a column of ids does not beat "yes".
    phrases = [h for h in worded if any(" " in cell for cell in samples[h])]
    candidates = [h for h in unclaimed if h in phrases or key(h) in WRITING] or unclaimed or worded
    return max(candidates, key=lambda heading: sum(map(len, columns[heading])), default="")


def propose_name(columns: Columns) -> str:
    """The column that is called so, or else the first, if it has a short label for each row."""
    if heading := find(NAME, columns):
        return heading
    for heading, cells in list(columns.items())[:1]:
        sample = _sample(cells)
        if len(set(cells)) == len(cells) > 1 and max(map(len, sample)) <= 100:
            return heading if typed(sample).kind == "text" else ""
    return ""


def propose_category(columns: Columns) -> str:
    """The column that is called so, or else the first with a few repeated labels."""
    labelled = (h for h, cells in columns.items() if key(h) not in NAME and _are_groups(cells))
    return find(CATEGORY, columns) or next(labelled, "")


def _are_groups(cells: Sequence[str]) -> bool:
    if len(set(cells[:_SAMPLE]) - {""}) > _MOST_CATEGORIES:
        return False
    mostly_filled = 2 * cells.count("") < len(cells)
    few = 2 <= len(set(cells) - {""}) <= _MOST_CATEGORIES
    return mostly_filled and few and typed(cells).kind == "category"


def _sample(cells: Sequence[str]) -> Sequence[str]:
    filled = list(filter(None, cells))
    return filled[:: len(filled) // _SAMPLE + 1]
