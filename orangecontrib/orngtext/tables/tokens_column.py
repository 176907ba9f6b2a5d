"""The `tokens` column, which tells later steps how the text was preprocessed."""

from dataclasses import dataclass
from urllib.parse import parse_qs, urlencode

import numpy as np
from Orange.data import StringVariable, Table, Variable

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import get_language
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.columns import domain_of, original, with_metas
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.source import Source, strings, text_columns

NAME = "tokens"
_LABEL = "recipe"
_ROWS_CHECKED = 50
_SWITCHES = ("lowercase", "remove_numbers")


@dataclass(frozen=True)
class Reading:
    """A text column and the recipe that is run on it. As a function, it gives `tokens`."""

    source: Source
    recipe: Recipe

    def __call__(self, table: Table, progress: Progress = silent) -> np.ndarray:
        words = self.recipe.words(self.source.texts(table), stage(progress, 0, 0.8))
        return np.array(words.content().joined(stage(progress, 0.8, 1)), object)


def with_tokens(table: Table, reading: Reading, progress: Progress = silent) -> Table:
    """The table with its `tokens` column, in place of any earlier one."""
    variable = StringVariable(NAME, compute_value=reading)
    if not (callable(reading.recipe.lemmatizer) or reading.recipe.tokenizer):
        variable.attributes[_LABEL] = _label(reading)
    earlier = [v for v in table.domain.metas if _is_ours(v) and v not in reading.source.columns]
    return with_metas(table, [(variable, reading(table, progress))], earlier)


def preprocessing_of(table: Table) -> Reading | None:
    """How to get the table's preprocessed words, if it has a `tokens` column."""
    columns = text_columns(table)
    found = [v for v in columns if _is_ours(v)] or [v for v in columns if v.name == NAME]
    if not found:
        return None
    variable = found[-1]
    reading = original(variable).compute_value
    if not isinstance(reading, Reading):
        reading = _from_label(str(variable.attributes.get(_LABEL, "")), columns)
        reading = reading if reading and _explains(reading, table, variable) else None
    if reading and reading.source.is_in(table):
        return reading
    return Reading(Source((variable,)), Recipe(tokenizer=str.split))


def require_one_preprocessing(table: Table) -> None:
    """Concatenate runs each part's preprocessing on all rows, so that no column is right."""
    values = (original(variable).compute_value for variable in domain_of(table).metas)
    if len({value for value in values if isinstance(value, Reading)}) > 1:
        raise TextError(
            "The data joins parts that were preprocessed differently. To keep each part's own "
            "words, tick 'Treat variables with the same name as the same variable' in "
            "Concatenate. Or else put Text Preprocess after it."
        )


def _explains(reading: Reading, table: Table, variable: Variable) -> bool:
    """Whether a label is still true of its column, which may hold rows of another origin too."""
    rows = np.linspace(0, len(table) - 1, min(len(table), _ROWS_CHECKED), dtype=int).tolist()
    texts, stored = reading.source.texts(table), strings(table, variable)
    texts = tuple(texts[row] for row in rows)
    words = reading.recipe.analyse(reading.recipe.split(texts), texts)
    return words.content().joined() == [stored[row] for row in rows]


def _is_ours(variable: Variable) -> bool:
    labelled = "text=" in str(variable.attributes.get(_LABEL, ""))
    return labelled or isinstance(original(variable).compute_value, Reading)


def _label(reading: Reading) -> str:
    """The reading as a column label, which a .tab file keeps although it drops the function."""
    recipe = reading.recipe
    usual = get_language(recipe.language).stopwords
    is_based = len(usual ^ recipe.stopwords) < len(recipe.stopwords)
    options = {
        "text": [variable.name for variable in reading.source.columns],
        "language": recipe.language,
        "on": [name for name in _SWITCHES if getattr(recipe, name)] + ["stopwords"] * is_based,
        "lemmatizer": recipe.lemmatizer,
        "stop": sorted(usual ^ recipe.stopwords if is_based else recipe.stopwords),
        "variant": [variant for variant, _ in recipe.merge],
        "merged": [target for _, target in recipe.merge],
        "pos": recipe.keep_pos,
        "acronym": sorted(recipe.acronyms),
    }
    return urlencode({name: value for name, value in options.items() if value}, doseq=True)


def _from_label(label: str, columns: list[Variable]) -> Reading | None:
    options = parse_qs(label)
    by_name = {v.name: v for v in columns} | {original(v).name: v for v in columns}
    if not by_name.keys() >= set(names := options.get("text", [""])):
        return None
    language, on = options.get("language", [None])[0], options.get("on", [])
    usual = get_language(language).stopwords if "stopwords" in on else frozenset()
    recipe = Recipe(
        language,
        lowercase="lowercase" in on,
        stopwords=usual ^ frozenset(options.get("stop", [])),
        remove_numbers="remove_numbers" in on,
        lemmatizer=options.get("lemmatizer", [None])[0],
        merge=tuple(zip(options.get("variant", []), options.get("merged", []), strict=False)),
        keep_pos=tuple(options.get("pos", [])),
        acronyms=frozenset(options.get("acronym", [])),
    )
    return Reading(Source(tuple(by_name[name] for name in names)), recipe)
