from orangecontrib.orngtext import Preprocess, bag_of_words
from orangecontrib.orngtext.widgets.owletterngram import OWLetterNgram
from tests.helpers import documents, names, row
from tests.widgets.driver import Driver, cells


class TestOWLetterNgram(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWLetterNgram)

    def test_the_thesis_example(self):
        assert row(self.send(documents("Mary had a little lamb.")))["␣l"] == 2
        assert "21 n-grams" in self.widget.summary.text()

    def test_options_apply_and_are_saved(self):
        self.widget.controls.n.setValue(3)
        self.widget.controls.within_words.click()
        self.widget.controls.pad.click()
        self.reopen()
        assert set(names(self.send(documents("ab 1")))) == {"␣ab", "ab␣", "␣1␣"}
        self.widget.controls.letters_only.click()
        assert set(names(self.output())) == {"␣ab", "ab␣"}

    def test_earlier_terms_stay_and_only_its_own_are_listed(self):
        assert names(self.send(bag_of_words(Preprocess()(documents("Cats"))))) == [
            "cat",
            "at",
            "ca",
        ]
        assert [line[0] for line in cells(self.widget.table)] == ["at", "ca"]
        assert self.widget.Information.preprocessed.is_shown()

    def test_markup_stays_text(self):
        self.widget.controls.n.setValue(3)
        self.send(documents("<u>=1+"))
        assert {"<u>", "=1+"} < {line[0] for line in cells(self.widget.table)}
        assert "&lt;u&gt;" in self.report()
