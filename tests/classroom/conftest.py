import pytest

from dcode.files.records import Progress, file_name


@pytest.fixture
def hand_in(tmp_path):
    """Writes a pupil's progress into a folder, and returns the folder."""
    folder = tmp_path / "Year 4 – élèves"

    def hand_in(name, cards=None, exercises=None, below=""):
        (folder / below).mkdir(parents=True, exist_ok=True)
        text = Progress(name, cards or {}, exercises or {}).to_json()
        (folder / below / file_name(name)).write_text(text, encoding="utf-8")
        return folder

    return hand_in
