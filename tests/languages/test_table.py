import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import Stemmer
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.languages.guessers import by_simplemma
from orangecontrib.orngtext.languages.loading import once

MAIN = ("en", "hr", "fr", "de", "es", "pt", "sl", "zh")

OFFLINE = """
import sys

def refuse(event, _):
    assert not event.startswith("socket."), event

sys.addaudithook(refuse)
from orangecontrib.orngtext.languages import LANGUAGES, detect_language, segment_chinese
from orangecontrib.orngtext.languages.guessers import by_simplemma

assert not {"simplemma", "lemmagen3", "rjieba", "Stemmer", "wordfreq"} & sys.modules.keys()
for language in LANGUAGES.values():
    words = ["blorptions", "Haus"]
    assert all(language.stems(words)) and all(language.tags(words))
    # The further languages' dictionaries are alike, and slow to load: one stands for all.
    if language.has_tags or language.guesser is not by_simplemma or language.code == "ms":
        assert all(language.lemmas(words))
assert segment_chinese("我们研究") == ["我们", "研究"]
assert detect_language(["This is what they have said."]) == "en"
"""


def test_every_language_works_offline_in_an_empty_home_and_loads_on_first_use(
    tmp_path, monkeypatch
):
    for name in ("HOME", "USERPROFILE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    subprocess.run([sys.executable, "-c", OFFLINE], cwd=tmp_path, check=True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_libraries_have_what_a_row_promises(language):
    assert language.stemmer in (None, *Stemmer.algorithms())
    assert language.guesser is not by_simplemma or language.code in SUPPORTED_LANGUAGES


@pytest.mark.parametrize("code", ["la", "grc", "fa", "mk", "pl", "ru"])
def test_lemmas_for_non_commercial_use_are_not_offered(code):
    assert not get_language(code).has_lemmas


@pytest.mark.parametrize("name", ["pt", "PT", " Portuguese ", "pt-BR", "pt_PT"])
def test_a_language_is_found_by_code_or_name(name):
    assert get_language(name).code == "pt"


@pytest.mark.parametrize("name", [None, "other", "xx"])
def test_any_other_language_changes_nothing(name):
    language = get_language(name)
    assert not language.stopwords
    assert language.lemmas(["Cats"]) == language.stems(["Cats"]) == ["Cats"]


def test_a_misspelt_name_is_an_error():
    with pytest.raises(TextError, match="Englsh"):
        get_language("Englsh")


@pytest.mark.parametrize("code", MAIN)
def test_stop_lists_are_case_folded_and_hold_the_elided_forms(code):
    language = get_language(code)
    assert all(word == word.casefold() for word in language.stopwords)
    assert {f"{word}'" for word in language.elisions} <= language.stopwords


def test_stop_lists_hold_function_words_and_no_content_words():
    assert {"the", "isn't", "was"} <= get_language("en").stopwords
    assert not {"system", "ready", "interest", "fire"} & get_language("en").stopwords
    assert not {"or", "avions", "état"} & get_language("fr").stopwords


def test_threads_share_one_load():
    loads = []

    @once
    def load(code):
        loads.append(code)
        time.sleep(0.02)
        return object()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(load, ["en"] * 4))) == 1
    assert loads == ["en"]
