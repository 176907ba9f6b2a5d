import os
import subprocess
import sys

import pytest
from AnyQt.QtGui import QImage


def run(folder, *arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "orangecontrib.orngtext", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_without_a_display_the_sample_is_drawn_and_no_picture_is_replaced(tmp_path):
    (tmp_path / "biplot.png").write_text("mine")
    result = run(tmp_path)
    assert (result.returncode, result.stdout) == (0, "Saved the biplot as biplot-2.png\n")
    assert QImage(str(tmp_path / "biplot-2.png")).width() > 600
    assert (tmp_path / "biplot.png").read_text() == "mine"


def test_reuters_goes_from_files_to_a_figure(tmp_path, shared_data):
    result = run(tmp_path, str(shared_data / "reuters21578"), "--save", "reuters.svg")
    assert result.returncode == 0, result.stderr
    assert ">earn<" in (tmp_path / "reuters.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.xml"], "absent.xml does not exist"),
        (["--save", "biplot.doc"], ".png, .svg, .pdf"),
        (["broken.xml", "--save", "biplot.png"], "broken.xml, line 2"),
    ],
)
def test_bad_input_is_named(tmp_path, arguments, message):
    (tmp_path / "broken.xml").write_text("<set>\n<document><content>a</document></set>")
    result = run(tmp_path, *arguments)
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr
