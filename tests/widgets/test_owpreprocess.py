from pathlib import Path
from tempfile import TemporaryDirectory

from Orange.data import Domain, StringVariable, Table

from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from tests.helpers import documents, numbers
from tests.widgets.driver import Driver, cells, pick

ENGLISH = "The cats were in the garden with 3 of the Colours that we have seen"
FRENCH = "Les chevaux sont dans la prairie et ils ne sont pas dans les maisons de la ville"
MERGES = Table.from_list(
    Domain([], None, [StringVariable("variant"), StringVariable("word")]), [["garden", "yard"]]
)


class TestOWPreprocess(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWPreprocess)

    def tokens(self):
        return self.output().get_column("tokens")[0]

    def type(self, editor, text):
        editor.edit.setPlainText(text)
        self.process_events(lambda: not editor.pause.isActive())

    def test_the_defaults_work_and_are_shown(self):
        self.send(documents(ENGLISH))
        assert self.tokens() == "cat garden colour see"
        assert self.widget.language_combo.currentText() == "Automatic: English"
        assert cells(self.widget.preview.table) == [["d0", ENGLISH, "15", "4"]]
        shown = [view.toPlainText() for view in self.widget.preview.texts.views]
        assert shown == [ENGLISH, "cat garden colour see"]

    def test_the_language_follows_the_data(self):
        self.send(documents(ENGLISH))
        self.send(documents(FRENCH))
        assert self.tokens() == "cheval prairie maison ville"

    def test_a_chosen_language_is_kept_but_questioned(self):
        pick(self.widget.language_combo, "English")
        self.reopen()
        self.send(documents(FRENCH))
        assert self.tokens().split()[1] == "chevaux"
        assert self.messages("Warning") == [
            "The texts seem to be in French, but are read as English."
        ]

    def test_a_new_widget_does_not_inherit_the_last_language_or_lists(self):
        pick(self.widget.language_combo, "English")
        self.type(self.widget.stopwords_editor, "ville")
        self.widget.saveSettings()
        self.widget = self.create_widget(OWPreprocess, reset_default_settings=False)
        self.send(documents(FRENCH))
        assert self.tokens() == "cheval prairie maison ville"

    def test_an_unclear_language_is_not_guessed(self):
        self.send(documents("Xqzs Wvks"))
        assert self.tokens() == "xqzs wvks"
        assert self.widget.Warning.unsure.is_shown()
        pick(self.widget.language_combo, "Other")
        assert self.messages("Warning") == []

    def test_an_unticked_option_has_no_effect(self):
        stored = {"own_stopwords": "cats", "own_merges": "in = at\nbad", "lemmatizer": "stems"}
        self.widget = self.create_widget(OWPreprocess, stored_settings=stored | {"keep_pos": []})
        for name in ("lowercase", "remove_numbers", "remove_stopwords", "lemmatize", "merge"):
            getattr(self.widget.controls, name).click()
        self.send(MERGES, "Merge List")
        self.send(documents(ENGLISH))
        assert self.tokens() == ENGLISH
        assert self.widget.Information.merge_off.is_shown()
        assert not self.widget.stopwords_editor.isEnabled()

    def test_own_stop_words_add_to_the_list_or_replace_it(self):
        self.send(documents(ENGLISH))
        self.type(self.widget.stopwords_editor, "Garden, seen")
        assert self.tokens() == "cat colour"
        self.widget.controls.builtin_stopwords.click()
        assert self.tokens().startswith("the cat ")
        assert "garden" not in self.tokens()

    def test_lists_from_files_stay_in_the_workflow(self):
        with TemporaryDirectory() as folder:
            path = Path(folder, "list.txt")
            path.write_bytes("\ufeffCATS \r\nSeen\r\n".encode())
            self.widget.stopwords_editor.add_file(path)
            path.write_text("colour;color", "utf-16")
            self.widget.merges_editor.add_file(path)
        self.widget.stopwords_editor.add_file(path)
        assert "list.txt" in self.messages("Error")[0]
        self.reopen()
        self.send(documents(ENGLISH))
        assert self.tokens() == "garden color"

    def test_the_merge_input_applies_and_typed_lines_win(self):
        self.send(documents(ENGLISH))
        self.send(MERGES, "Merge List")
        assert self.tokens() == "cat yard colour see"
        self.type(self.widget.merges_editor, "garden = park\nNew York = NYC")
        assert self.tokens() == "cat park colour see"
        assert "New York" in self.messages("Warning")[0]

    def test_stems_replace_lemmas_where_the_language_has_them(self):
        self.send(documents(f"Studies {ENGLISH}"))
        pick(self.widget.controls.lemmatizer, "stems")
        assert self.tokens().startswith("studi ")
        pick(self.widget.language_combo, "Croatian")
        assert self.output() is None
        assert "no stemmer for Croatian" in self.messages("Error")[0]

    def test_parts_of_speech_are_kept(self):
        self.send(documents("The scientists have quickly written about the famous rivers"))
        self.widget.controls.filter_pos.click()
        assert {"famous", "quickly"} & set(self.tokens().split()) == {"famous"}
        self.widget.pos_checks["A"].click()
        assert self.tokens() == "scientist river"
        self.widget.pos_checks["N"].click()
        assert self.output() is None
        assert "at least one" in self.messages("Error")[0]

    def test_a_chosen_column_is_saved_and_missed(self):
        self.send(documents(ENGLISH))
        pick(self.widget.column_combo, "name")
        self.reopen()
        self.send(documents(ENGLISH))
        assert self.tokens() == "d0"
        table = documents(ENGLISH)
        self.send(table.transform(Domain([], None, [table.domain["text"]])))
        assert self.messages("Warning") == ["The data has no column 'name', so 'text' is read."]

    def test_bad_and_tiny_input_gets_a_message(self):
        assert self.send(numbers([[1]])) is None
        assert "no text column" in self.messages("Error")[0]
        assert len(self.send(documents())) == 0
        self.send(documents(ENGLISH, "of the", None))
        assert self.messages("Warning") == ["No words are left in 2 of 3 documents."]
        assert self.send(None) is None
        assert cells(self.widget.preview.table) == self.messages("Warning") == []

    def test_hints_show_on_a_dark_background(self):
        palette = self.widget.stopwords_editor.edit.palette()
        assert 100 < palette.placeholderText().color().lightness() < 160

    def test_markup_stays_text(self):
        self.send(documents(f"<b>x</b> &amp; {ENGLISH}"))
        self.type(self.widget.stopwords_editor, "<i>")
        self.output()
        assert self.widget.preview.texts.views[0].toPlainText().startswith("<b>x</b> &amp; The")
        assert "&lt;i&gt;" in self.report()
