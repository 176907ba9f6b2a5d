import re
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from orangecontrib.orngtext.datasets import sample
from orangecontrib.orngtext.errors import TextError

CATEGORIES = {
    "news-en": dict.fromkeys(["economy", "sport", "science", "culture"], 38),
    "news-hr": dict.fromkeys(["gospodarstvo", "sport", "znanost", "kultura"], 15),
}
each_corpus = pytest.mark.parametrize("name", CATEGORIES)


def documents(name):
    return ElementTree.parse(sample(name)).findall("document")


def texts(name, category=None):
    return [
        document.findtext("content").lower()
        for document in documents(name)
        if category in (None, document.findtext("categories/category"))
    ]


def lines(name):
    return sample(name).read_text(encoding="utf-8").splitlines()


def absent(phrases, contents):
    text = "\n".join(contents)
    return [phrase for phrase in phrases if not re.search(rf"\b{phrase}\b", text)]


def test_the_default_is_the_english_corpus():
    assert sample().name == "news-en.xml"


def test_an_unknown_name_lists_the_samples():
    with pytest.raises(TextError, match=r"'news'.*news-en, news-hr, collocations-en, terms-en"):
        sample("news")


@each_corpus
def test_a_corpus_is_a_document_set_that_says_it_is_fiction(name):
    root = ElementTree.parse(sample(name)).getroot()
    assert (root.tag, root.get("name")) == ("set", name)
    assert {tuple(part.tag for part in document) for document in root} == {
        ("categories", "content")
    }
    assert lines(name)[1].startswith("<!-- Model-written fiction")


@each_corpus
def test_categories_are_of_equal_size(name):
    found = Counter(tag.text for tag in ElementTree.parse(sample(name)).iter("category"))
    assert found == CATEGORIES[name]


@each_corpus
def test_documents_have_names_of_their_own(name):
    names = [document.get("id") for document in documents(name)]
    assert all(names)
    assert len(set(names)) == len(names)


@each_corpus
def test_texts_are_of_like_length(name):
    assert [text for text in texts(name) if not 70 <= len(text.split()) <= 130] == []


@each_corpus
def test_no_two_texts_share_a_tenth_of_their_word_triples(name):
    words = [re.findall(r"\w+", text) for text in texts(name)]
    triples = [set(zip(each, each[1:], each[2:], strict=False)) for each in words]
    assert max(len(a & b) / min(len(a), len(b)) for a, b in combinations(triples, 2)) < 0.1


def test_labelled_phrases_are_distinct_word_pairs_of_the_english_corpus():
    header, *rows = (line.split("\t") for line in lines("collocations-en"))
    labels = dict(rows)
    assert header == ["phrase", "collocation"]
    assert len(labels) == len(rows)
    assert Counter(labels.values()) == {"yes": 60, "no": 60}
    assert {len(phrase.split()) for phrase in labels} == {2}
    assert absent(labels, texts("news-en")) == []


def test_known_terms_occur_in_the_economy_texts():
    terms = lines("terms-en")
    assert len(set(terms)) == len(terms) == 60
    assert absent(terms, texts("news-en", "economy")) == []
