from orangecontrib.orngtext import bag_of_words
from orangecontrib.orngtext.widgets.owfeatureselection import OWFeatureSelection
from tests.helpers import documents, names, numbers
from tests.widgets.driver import Driver, pick

# a is in 5 documents, b in 4, c in 3, d in 2 and e in 1.
WORDS = bag_of_words(documents("a b c d e", "a b c d", "a b c", "a b", "a"), tfidf=True)


class TestOWFeatureSelection(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWFeatureSelection)

    def left(self):
        return "".join(names(self.output())), len(self.output())

    def test_the_default_removes_rare_terms_and_shows_it(self):
        self.send(WORDS)
        assert self.left() == ("abc", 5)
        assert (
            self.widget.editor.list.item(0).text() == "Remove terms with TDF below 3\n3 of 5 left"
        )
        assert self.output("Terms").get_column("frequency").tolist() == [5, 4, 3]
        assert "3 of 5 left" in self.report()
        assert "<img" in self.report()

    def test_steps_apply_in_order_are_saved_and_reset(self):
        self.widget.editor.buttons["+"].click()
        self.widget.editor.threshold.setValue(4)
        self.widget.editor.buttons["↑"].click()
        self.widget.editor.list.setCurrentRow(1)
        self.widget.editor.threshold.setValue(2)
        self.reopen()
        self.send(WORDS)
        assert self.left() == ("abcd", 2)
        self.widget.editor.reset_button.click()
        assert self.left() == ("abc", 5)
        self.widget.editor.buttons["−"].click()
        assert self.left() == ("abcde", 5)

    def test_a_share_is_in_per_cent_and_starts_at_the_same_cut(self):
        self.send(WORDS)
        pick(self.widget.editor.unit, "Per cent")
        assert self.widget.editor.threshold.value() == 40
        pick(self.widget.editor.operator, "MAX")
        self.widget.editor.threshold.setValue(20)
        assert self.left() == ("bcde", 5)
        pick(self.widget.editor.unit, "value")
        assert self.widget.editor.threshold.value() == 4

    def test_a_random_choice_starts_at_half_and_follows_its_seed(self):
        self.send(bag_of_words(documents(" ".join(f"w{i}" for i in range(40)))))
        pick(self.widget.editor.measure, "RAND")
        first = names(self.output())
        self.widget.editor.seed.setValue(1)
        assert len(first) == len(names(self.output())) == 20
        assert first != names(self.output())

    def test_dragging_the_line_sets_the_threshold(self):
        self.send(WORDS)
        self.drag_line(self.widget.plot, 3.6)
        assert self.widget.editor.threshold.value() == 4
        assert self.left() == ("ab", 5)

    def test_nothing_left_is_an_error_and_the_histogram_stays(self):
        self.send(WORDS)
        self.widget.editor.threshold.setValue(5)
        assert self.left() == ("a", 5)
        assert "Only 1 of 5 terms" in self.messages("Warning")[0]
        self.widget.editor.threshold.setValue(6)
        assert self.output() is None
        assert "Lower the threshold" in self.messages("Error")[0]
        assert self.widget.plot.histogram is not None

    def test_every_step_can_be_shown_after_one_that_left_nothing(self):
        self.widget.editor.buttons["+"].click()
        self.widget.editor.buttons["+"].click()
        for table in (WORDS[:1], WORDS[:0], numbers([[0.5, -1]])):
            assert self.send(table) is None
            assert self.widget.caption.text().endswith("0 of 0 documents stay")

    def test_text_without_features_is_told(self):
        assert self.send(documents("a")) is None
        assert "Bag of Words" in self.messages("Error")[0]
