from pathlib import Path

import pytest

from gomme.lesson.figures.trial import Trial
from gomme.report.export import lesson_files


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def exported_lesson(own_folder):
    for name, data in lesson_files(Trial()).items():
        Path(name).write_bytes(data)
