"""A program with other names is checked through a thin file, which gives it the lesson's."""

import os
import re

import pytest


@pytest.mark.slow
def test_english_names_get_a_thin_file_that_works(gomme, port, tmp_path):
    port()
    names = {
        "TOHUM": "SEED",
        "uretec": "make_generator",
        "belirtecle": "tokenize",
        "gom": "embed",
        "olc": "evaluate",
    }
    code = re.sub(
        rf"\b({'|'.join(names)})\b", lambda it: names[it[0]], (tmp_path / "port.py").read_text("utf-8")
    )
    (tmp_path / "port.py").write_text(code, "utf-8")
    done = gomme("check", "port.py", "--json", "a.json")
    assert (done.json["missing"], len(done.stdout.splitlines()) < 45) == (list(names), True)
    assert all(name in done.stdout.splitlines()[2] for name in names)
    (tmp_path / "thin.py").write_text("\n".join(re.findall(r"(?m)^    (from .*|main.*)", done.stdout)))
    assert gomme("check", "thin.py").returncode == 0


@pytest.mark.slow
def test_other_names_need_only_a_thin_file(gomme, port, tmp_path):
    port()
    code = (tmp_path / "port.py").read_text("utf-8").replace("TOHUM", "SEED").replace("gom(", "embed(")
    (tmp_path / "port.py").write_text(code, "utf-8")
    (tmp_path / "thin.py").write_text(
        "from port import *\nfrom port import SEED as TOHUM, embed as gom\nmain()\n"
    )
    before = sorted(os.listdir(tmp_path))
    done = gomme("check", "thin.py")
    assert (done.returncode, sorted(os.listdir(tmp_path))) == (0, before), done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("entry", ["__main__.py", "start.py"])
def test_a_package_gets_a_thin_file_that_works(gomme, port, tmp_path, entry):
    port()
    (package := tmp_path / "ders").mkdir()
    code = (tmp_path / "port.py").read_text("utf-8")
    for old, new in {"TOHUM": "SEED", "belirtecle": "tokenize", "gom": "embed"}.items():
        code = re.sub(rf"\b{old}\b", new, code)
    (package / "parts.py").write_text(code, "utf-8")
    (package / "__init__.py").touch()
    (package / entry).write_text("from .parts import main\nif __name__ == '__main__':\n    main()\n")
    (tmp_path / "concepts.json").rename(package / "concepts.json")
    done = gomme("check", f"ders/{entry}", "--rule", "GM2")
    assert "save it as thin.py" in done.words
    (tmp_path / "thin.py").write_text("\n".join(re.findall(r"(?m)^    (from .*|main.*)", done.stdout)))
    assert gomme("check", "thin.py", "--rule", "GM2,GM4").returncode == 0
