import pytest

from tests.support import Lidiom


@pytest.fixture
def lidiom(tmp_path, monkeypatch):
    """The command line, run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return Lidiom()
