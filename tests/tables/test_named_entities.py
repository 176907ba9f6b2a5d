import pytest

from orangecontrib.orngtext import Preprocess, named_entities
from tests.helpers import documents


@pytest.mark.parametrize("preprocessor", [None, Preprocess()])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We met Ada Lovelace in New York.", {"Ada Lovelace", "New York"}),
        ("Prices rose. Banks fell! Why? Nobody knows.", set()),
        ('He said: "Prices rose." (Banks fell.)\n\nNothing more', set()),
        ("They went to Paris, Rome and Oslo.", {"Paris", "Rome", "Oslo"}),
        ("Paris is large. We like Paris.", {"Paris"}),
        ("The United Nations met and I was there with them all.", {"United Nations"}),
        ("Yesterday Ada Lovelace left. It rained yesterday.", {"Ada Lovelace"}),
        ("Yesterday Ada Lovelace left, and it rained on all of us.", {"Ada Lovelace"}),
        ("Ada Lovelace left, and it rained on all of us.", {"Ada Lovelace"}),
        ("New York is new, new, new. We like New York.", {"New York"}),
        ("Mary had a lamb, and it was all that she had.", {"Mary"}),
        ("John Smith was there with all of them.", {"John Smith"}),
        ("PRICES ROSE IN PARIS, BANKS SAY", set()),
        ("THE BOARD OF THE BANK, having met the US FDA, agreed.", {"US FDA"}),
        ("NASA said so to the US.", {"NASA", "US"}),
        ("She wrote to J Smith about plan B.", {"J Smith"}),
        ("Živi u Šibeniku.", {"Šibeniku"}),
    ],
)
def test_names_are_runs_of_capitalised_words(text, expected, preprocessor):
    assert set(named_entities(documents(text), preprocessor).get_column("phrase")) == expected


def test_score_counts_the_name_alone_and_frequency_every_occurrence():
    table = documents("Oslo is cold. We like Oslo and the Oslo Opera.", "OSLO IS COLD")
    result = named_entities(table, Preprocess(), min_count=2)
    assert (result.metas.tolist(), result.X.tolist()) == ([["Oslo"]], [[2, 4, 2]])


def test_a_word_that_is_mostly_in_lower_case_is_no_name_once_case_is_ignored():
    table = documents("It is a bank, a good bank, said the Bank.")
    assert len(named_entities(table, Preprocess())) == 0
    assert named_entities(table).metas.tolist() == [["Bank"]]
