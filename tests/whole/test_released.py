"""What a release promised still holds. The release is taken from git, and asked itself what it offered."""

import inspect
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile

import pytest
from paths import ROOT
from texts import MARKDOWN

import gomme as api
from gomme.check.known import read_known

pytestmark = pytest.mark.slow

RELEASES = ["56e08cc", "c712a4a", "210aa0b"]
SURFACE = """
import inspect, json, gomme
from gomme.cli import gomme as cli
signatures = {name: getattr(gomme, name) for name in gomme.__all__}
print(json.dumps({
    "flags": {name: [flag for p in command.params for flag in p.opts if flag[0] == "-"] for name, command in cli.commands.items()},
    "names": {name: list(inspect.signature(it).parameters) if inspect.isfunction(it) else [] for name, it in signatures.items()},
}))
"""  # noqa: E501
CHECK_THE_EXAMPLE = """
import gomme, pytest
from pytest_bdd import scenarios
scenarios("features/rules", "features/comparison")
@pytest.fixture(scope="module")
def subject():
    with gomme.reproduction("docs/examples/reproductions/port.py", timeout=60) as port:
        yield port
"""


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """Its files. Its code is in `installed/`, and is used only where a test asks for it."""
    command = ["git", "archive", request.param, "gomme", "steps", "features", "docs/examples"]
    if not shutil.which("git") or (done := subprocess.run(command, cwd=ROOT, capture_output=True)).returncode:
        pytest.skip(f"the release {request.param} is not in this copy's git history")
    folder = tmp_path_factory.mktemp(request.param)
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    (folder / "installed").mkdir()
    package = (folder / "gomme").rename(folder / "installed/gomme")
    (folder / "steps").rename(package / "steps")
    shutil.copytree(folder / "features", package / "features")
    (folder / "pytest.ini").write_text("[pytest]")
    return folder


def python(*args, cwd, code=None):
    env = os.environ | {"CI": "true"} | ({"PYTHONPATH": str(code / "installed")} if code else {})
    done = subprocess.run([sys.executable, *args], cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.stdout


def keys(value, path=""):
    """Every key in some JSON, with the way to it. What the page draws from is not promised."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if isinstance(value, dict):
        inner = [keys(item, f"{path}.{key}") for key, item in value.items() if key != "exhibits"]
        return {f"{path}.{key}" for key in value}.union(*inner)
    return set()


def test_its_flags_and_python_names(release):
    then, now = (json.loads(python("-c", SURFACE, cwd=release, code=code)) for code in (release, None))
    for command, flags in then["flags"].items():
        assert set(flags) <= set(now["flags"][command])
    for name, parameters in then["names"].items():
        assert now["names"][name][: len(parameters)] == parameters
    assert all(os.path.isdir(folder) for folder in api.CHECK_FEATURES)
    assert inspect.isclass(api.Measurement)


@pytest.mark.parametrize(
    "command",
    [
        "verify --rule GM5 --claim coin-flip --seeds 2",
        "check --output pytest.ini --rule GM7",
        "audit ders.md",
        "measure --corpus docs/examples/helpdesk/articles.csv --queries docs/examples/helpdesk/questions.csv",
    ],
    ids=lambda command: command.split()[0],
)
def test_its_json_keys(release, command):
    if command.startswith("audit") and release.name.startswith("56e08cc"):
        pytest.skip("that release had no audit")
    (release / "ders.md").write_text(MARKDOWN, "utf-8")
    shutil.copy(release / "docs/examples/reproductions/concepts.json", release)
    found = []
    for code in (release, None):
        python("-m", "gomme", *command.split(), "--json", "out.json", cwd=release, code=code)
        found.append(json.loads((release / "out.json").read_bytes()))
        (release / "out.json").unlink()
    never_documented = {
        *(".marked", ".marks", ".own_names", ".reasons", ".student", ".scenarios.likely_cause"),
        *(f".findings.{key}" for key in ("corrections", "more_sources", "proposal", "rival", "suffix")),
    }
    assert keys(found[0]) - keys(found[1]) <= never_documented
    assert found[0]["format"] == found[1]["format"]


@pytest.mark.parametrize(
    ("module", "passed"),
    [
        (
            'from pytest_bdd import scenarios\nscenarios("features/rules", "features/claims")',
            187,
        ),
        (CHECK_THE_EXAMPLE, 108),
    ],
    ids=["built in", "its Python example"],
)
def test_its_features_pass_on_todays_steps(release, module, passed):
    """They use every step phrase and figure name of the lesson's that the last release taught."""
    if not release.name.startswith(RELEASES[-1]):
        pytest.skip("the changelog gives today's phrase for each one of that release's that has gone")
    (release / "test_features.py").write_text(module)
    said = python("-m", "pytest", "-pgomme.steps", "--strict-markers", "-q", "test_features.py", cwd=release)
    assert said.splitlines()[-1].startswith(f"{passed} passed"), said


def test_its_example_project_passes_with_the_baseline_that_it_stored(release):
    (release / "docs/examples/helpdesk/names.feature").write_text(
        """Feature: the figure names in its manual
        Scenario: each is measured
          Given the corpus "articles.csv"
          And the queries "questions.csv"
          And the language "tr"
          And the encoding "utf-8"
          When the setups are measured
          Then the number of queries is 6
          And the recall ceiling is 1
          And the chance precision is at most 1
          And the chance class hit is at most 1
          And the worst keyword concept hit is 0.8333
          And the expected bm25 recall is 1.0
          And the best keyword class hit is at least 1
        """
    )
    (release / "docs/examples/helpdesk/test_names.py").write_text(
        'from pytest_bdd import scenarios\nscenarios("names.feature")'
    )
    said = python("-m", "pytest", "-q", cwd=release / "docs/examples/helpdesk")
    assert said.splitlines()[-1].startswith("8 passed" if release.name[:7] == "56e08cc" else "9 passed"), said
    assert ("nothing_moves_unnoticed.json lacks nDCG" in said) == release.name.startswith("56e08cc")
    articles = (
        copy := shutil.copytree(release / "docs/examples/helpdesk", release / "worse")
    ) / "articles.csv"
    articles.write_text(
        articles.read_text().replace("water runs from a pipe, a valve or the street", "it drips")
    )
    assert "bm25 recall: 1.0 -> 0.833333" in python("-m", "pytest", "-k", "unnoticed", cwd=copy)


@pytest.mark.parametrize("args", [["port.py"], ["--command", "node port.js"]], ids=["python", "protocol"])
def test_its_reproductions_still_conform(release, args):
    if "--command" in args and not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    folder = release / "docs/examples/reproductions"
    python("-m", "gomme", "check", *args, "--json", "out.json", cwd=folder)
    assert json.loads((folder / "out.json").read_bytes())["result"] == "holds"


def test_its_scenarios_titles_are_still_taken_by_a_list_of_known_failures(release):
    if release.name.startswith("56e08cc"):
        pytest.skip("that release had no such list")
    python(
        "-m",
        "gomme",
        "check",
        "docs/examples/reproductions/port.py",
        "--json",
        "all.json",
        cwd=release,
        code=release,
    )
    titles = [each["name"] for each in json.loads((release / "all.json").read_bytes())["scenarios"]]
    (release / "known.txt").write_text("\n".join(titles), "utf-8")
    assert len(read_known(release / "known.txt")) == len(titles)
