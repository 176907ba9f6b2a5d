import os
import tempfile

# Before Qt or Orange load: no display, and none of the user's own settings.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QTWEBENGINE_CHROMIUM_FLAGS", "--no-sandbox")
_home = tempfile.TemporaryDirectory(prefix="orngtext-tests-")
for _name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
    os.environ[_name] = _home.name

from pathlib import Path  # noqa: E402

import pytest  # noqa: E402
from AnyQt.QtCore import QT_VERSION  # noqa: E402
from hypothesis import settings  # noqa: E402

if QT_VERSION < 0x60000:
    # Offscreen, Qt 5's font is a third larger than Qt 6's and than a desktop's.
    os.environ.setdefault("QT_FONT_DPI", "72")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real corpora. Its tests skip without it, but never in CI."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        if os.environ.get("CI"):
            pytest.fail(f"{folder} is missing")
        pytest.skip(f"{folder} is missing")
    return folder
