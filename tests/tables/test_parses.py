import os
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from Orange.data import StringVariable, Table

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError
from orangecontrib.orngtext.languages import parser
from orangecontrib.orngtext.tables.columns import with_metas
from tests.helpers import documents

MODEL = "en_core_web_sm"
UNIVERSAL = """Big big ADJ 3 amod; oil oil NOUN 3 compound; firms firm NOUN 4 nsubj;
gave give VERB 0 root; workers worker NOUN 4 iobj; shares share NOUN 4 obj; in in ADP 8 case;
March March PROPN 4 obl; . . PUNCT 4 punct"""
SPACY = """Big big ADJ 3 amod; oil oil NOUN 3 compound; firms firm NOUN 4 nsubj;
gave give VERB 0 ROOT; workers worker NOUN 4 dative; shares share NOUN 4 dobj; in in ADP 4 prep;
March March PROPN 7 pobj; . . PUNCT 4 punct"""
RELATIONS = {
    "big": {"describes firm"},
    "oil": {"modifies firm"},
    "firm": {"described as big", "modified by oil", "subject of give"},
    "give": {"has subject firm", "has indirect object worker", "has object share", "___ in march"},
    "worker": {"indirect object of give"},
    "share": {"object of give"},
    "march": {"give in ___"},
}


def conllu(sentence):
    rows = enumerate((word.split() for word in sentence.split(";")), 1)
    return "\n".join("\t".join([str(n), *x[:3], "_", "_", *x[3:], "_", "_"]) for n, x in rows)


def parsed(*parses):
    table = documents(*["Some text."] * len(parses))
    return with_metas(table, [(StringVariable("parse"), np.array(parses, object))])


def relations(table, **options):
    options = {"contexts": "grammar", "weight": "IDENTITY", "prune": False, **options}
    thesaurus = orngtext.thesaurus(table, **options)
    return {word: set(thesaurus.shared_contexts(word, word, 99).names) for word in thesaurus.words}


@pytest.fixture
def model():
    if not (find_spec("spacy") and find_spec(MODEL)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"spaCy or {MODEL} is missing")
    return MODEL


@pytest.mark.parametrize("sentence", [UNIVERSAL, SPACY])
def test_both_label_sets_give_the_six_relations(sentence):
    assert (
        relations(parsed("", conllu("Oh oh INTJ 0 root") + "\n\n" + conllu(sentence))) == RELATIONS
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "Dogs dog NOUN 2 nsubj:pass; fed feed VERB 0 root; by _ ADP 4 case; man _ NOUN 2 obl:agent",
        "Dogs dog NOUN 2 nsubjpass; fed feed VERB 0 ROOT; by by ADP 2 agent; men man NOUN 3 pobj",
    ],
)
def test_a_passive_has_the_relations_of_its_active(sentence):
    found = relations(parsed(conllu(sentence)))
    assert (found["dog"], found["man"]) == ({"object of feed"}, {"subject of feed"})


def test_stop_words_and_merges_of_the_table_apply_to_parses():
    preprocess = orngtext.Preprocess(extra_stopwords=["oil"], merge={"firm": "company"})
    found = relations(preprocess(parsed(conllu(UNIVERSAL))))
    assert "oil" not in found and found["big"] == {"describes company"}


def test_a_parsed_word_is_shown_in_its_sentence():
    thesaurus = orngtext.thesaurus(parsed("", conllu(UNIVERSAL)), contexts="grammar")
    [line] = thesaurus.occurrences("Workers").lines(np.arange(1))
    assert (line.document, line.left, line.match) == (1, "Big oil firms gave", "workers")


def test_canonical_contexts_are_verbal_where_a_word_has_any():
    pairs = [("eat", "pie"), ("eat", "bun"), ("wear", "hat"), ("wear", "cap")]
    sentences = [
        conllu(f"{verb} _ VERB 0 root; {kind} _ ADJ 3 amod; {noun} _ NOUN 1 obj")
        for (verb, noun), kind in zip(pairs, ["hot", "big", "hot", "big"], strict=True)
    ]
    exact, rough = (
        orngtext.thesaurus(parsed(*sentences * 5), contexts="grammar", canonical=k)
        for k in (None, 100)
    )
    assert (set(dict(exact.synonyms("pie"))), set(dict(rough.synonyms("pie")))) == (
        {"bun", "hat"},
        {"bun"},
    )


def test_parses_survive_a_tab_file(tmp_path):
    parsed(conllu(UNIVERSAL), conllu(SPACY)).save(str(tmp_path / "saved.tab"))
    assert relations(Table(str(tmp_path / "saved.tab"))) == RELATIONS


@pytest.mark.parametrize(
    ("parses", "message"),
    [
        (["(S (NP dogs) (VP bark))"], "not valid CoNLL-U"),
        ([conllu("a a NOUN 2 nsubj"), conllu(UNIVERSAL)], "not valid CoNLL-U"),
        ([conllu("dogs dog NOUN _ _; bark bark VERB _ _")], "no heads"),
        ([""], "at least two different words"),
        ([], "at least two different words"),
    ],
)
def test_a_column_that_cannot_be_used_gets_a_message(parses, message):
    with pytest.raises(TextError, match=message):
        relations(parsed(*parses))


def test_a_treebank_gives_neighbours(shared_data):
    table = orngtext.load(shared_data / "ud" / "fr_gsd-ud-dev.conllu.xz")
    thesaurus = orngtext.thesaurus(table, "fr", contexts="grammar")
    assert {"village", "commune"} & dict(thesaurus.synonyms("Villes")).keys()


def test_spacy_parses_the_texts(model):
    table = documents("", "The big company gave workers\nshares in March.")
    found = relations(table, parser=model, contexts=None)
    assert found["company"] == {"described as big", "subject of give"}
    assert found["march"] == {"give in ___"}
    twice = orngtext.parse(orngtext.parse(table, model), model)
    assert [variable.name for variable in twice.domain.metas] == ["name", "text", "parse"]
    np.testing.assert_array_equal(twice.ids, table.ids)


def test_a_long_paragraph_is_parsed_whole(model, monkeypatch):
    monkeypatch.setattr(parser, "_LONGEST_PIECE", 40)
    [text] = parser.parse_texts(["Dogs chase cats. " * 9], model)
    forms = [line.split("\t")[1] for line in text.split("\n") if line]
    assert forms == ["Dogs", "chase", "cats", "."] * 9


def test_a_wrong_model_is_named_beside_the_installed_ones(model):
    with pytest.raises(TextError, match=f"'english' cannot be loaded.*{model}"):
        orngtext.parse(documents("Dogs bark."), "english")
    with pytest.raises(TextError, match="has no parser"):
        orngtext.parse(documents("Dogs bark."), "blank:en")


def test_without_spacy_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(TextError, match=r"pip install 'Orange3-OrngText\[parse\]'"):
        orngtext.thesaurus(documents("Dogs bark."), parser="some_model")
