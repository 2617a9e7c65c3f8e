import shutil
from collections import Counter

import pytest
from paths import EXAMPLES


@pytest.fixture
def audit(gomme, tmp_path):
    """Audits a text with some changes: old, new, old, new..."""

    def run(text, *changes, name="ders.md", args=()):
        shutil.copy(EXAMPLES / "reproductions/concepts.json", tmp_path)
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text, old
            text = text.replace(old, new, 1)
        (tmp_path / name).write_bytes(text.encode())
        done = gomme("audit", name, "--json", "run.json", *args)
        done.line = lambda words: text[: text.index(words)].count("\n") + 1
        done.text, done.before = (tmp_path / name).read_bytes().decode(), text
        if done.returncode < 2:
            findings = done.json["findings"]
            done.grades = Counter(it["grade"] for it in findings if it["kind"] == "digits")
            done.open = [
                (it["written"], it["measured"], it["status"]) for it in findings if it["status"] != "passed"
            ]
            done.verdicts = {claim["id"]: claim["verdict"] for claim in done.json["claims"]}
        return done

    return run
