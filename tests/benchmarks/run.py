"""Whole processes side by side with a peer: `python tests/benchmarks/run.py [NAME ...]`.

`spec`, `prose` and `classroom` find the lesson's code through GOMME_SHARED.
The data is made in a temporary folder.
"""

import compileall
import contextlib
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from timeit import timeit

HERE = Path(__file__).resolve().parent
GOMME = [sys.executable, "-m", "gomme"]
VECTORS = [*GOMME, "measure", ".", "--corpus-vectors", "corpus.npy", "--query-vectors", "queries.npy"]


def helper(*args):
    """Data is made in other processes, for a child's peak memory starts from its parent's."""
    return [sys.executable, HERE / "helpers.py", *map(str, args)]


def once(command, failing=False):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(process.returncode) in (0, failing), command
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def side_by_side(rounds, **commands):
    """Takes turns, and prints the medians. The first command is the peer."""
    runs = zip(*([once(command) for command in commands.values()] for _ in range(rounds)), strict=True)
    medians = {
        name: [*map(median, zip(*each, strict=True))] for name, each in zip(commands, runs, strict=True)
    }
    peer = next(iter(medians.values()))[0]
    for name, (seconds, megabytes) in medians.items():
        print(
            f"  {name:<14}{seconds:8.2f} s{megabytes:8.0f} MB{seconds / peer:8.2f} times the first",
            flush=True,
        )


def lessons_code():
    return subprocess.check_output(
        [sys.executable, Path(os.environ["GOMME_SHARED"], "lesson/oracle"), "--source"]
    )


def spec():
    Path("lesson.py").write_bytes(source := lessons_code())
    commands = {"verify": [*GOMME, "verify"], "check": [*GOMME, "check", "lesson.py"]}
    commands["audit"] = [*GOMME, "audit", Path(os.environ["GOMME_SHARED"], "lesson/gomme-nedir.txt")]
    side_by_side(15, lesson=[sys.executable, "lesson.py"], **commands)

    from gomme.lesson.claims.workers import SEEDS, measure_seed
    from gomme.lesson.figures.answers import TABLE

    code, few, many = (
        compile(source, "lesson.py", "exec"),
        *([*GOMME, "verify", "--seeds", n] for n in ("100", "600")),
    )
    with contextlib.redirect_stdout(io.StringIO()):
        jobs = [lambda: exec(code, {}), lambda: measure_seed([*TABLE.names()], SEEDS + 1)]
        rounds = [[timeit(job, "import gc; gc.enable()", number=10) / 10 for job in jobs] for _ in range(15)]
    theirs, ours = map(median, zip(*rounds, strict=True))
    further = median(once(many)[0] - once(few)[0] for _ in range(3)) / 500
    print(
        f"  a further seed: {theirs / further:.1f} times the lesson's pace; {theirs / ours:.1f} on one core"
    )


def prose():
    """One paragraph of many sentences, after the lesson."""
    lesson = Path(os.environ["GOMME_SHARED"], "lesson/gomme-nedir.txt").read_text("utf-8")
    commands = {}
    for count in (0, 600, 2000, 6000):
        Path(f"{count}.txt").write_text(lesson + "\n" + "Kırk sorguda kesinlik 0,46 çıkar. " * count, "utf-8")
        commands[f"{count} more"] = [*GOMME, "audit", f"{count}.txt"]
    side_by_side(3, **commands)


def classroom():
    """Sixty copies of the lesson's code. Every third has a slip, and is run again for its later marks."""
    source = lessons_code().decode()
    slips = [
        (">> 13", ">> 12"),
        ("7919", "7918"),
        ("m.lower().replace", "m.replace"),
        ("[i], i)", "[i], -i)"),
    ]
    files = [f"{number}.py" for number in range(60)]
    for number, file in enumerate(files):
        Path(file).write_text(source if number % 3 else source.replace(*slips[number % 4]), "utf-8")
    singly = sum(once([*GOMME, "check", file], failing=True)[0] for file in files)
    together, megabytes = once([*GOMME, "check", ".", "--csv", "marks.csv"], failing=True)
    print(f"  one by one {singly:.0f} s, together {together:.0f} s: {together / singly:.2f}")
    fewer = once([*GOMME, "check", *files[:20], "--csv", "marks.csv"], failing=True)[1]
    print(f"  the largest process: {fewer:.0f} MB for 20, and {megabytes:.0f} MB for 60")


def run():
    once(helper("make_run"))
    ours = [*GOMME, "measure", "--run", "run.txt", "--qrels", "qrels.txt"]
    side_by_side(5, pytrec_eval=helper("trec"), gomme=ours, bare_read=helper("bare_read"))


def vectors():
    once(helper("make_vectors", 200_000, 5000, 190_000))
    side_by_side(3, faiss=helper("flat_index"), gomme=VECTORS)


def raw():
    """The same, with CSV labels and vectors that are not yet normalised."""
    once(helper("make_vectors", 200_000, 5000, 190_000, 1))
    ours = [*GOMME, "measure", "--corpus", "corpus.csv", "--queries", "queries.csv", *VECTORS[-4:]]
    side_by_side(3, faiss=helper("flat_index", 1), gomme=ours)


def million():
    once(helper("make_vectors", 1_000_000, 1000, 950_000))
    side_by_side(3, faiss=helper("flat_index"), gomme=VECTORS)


def ties():
    """All 200,000 documents have one vector."""
    for queries in (200, 1000):
        once(helper("make_vectors", 200_000, queries, 1))
        side_by_side(3, faiss=helper("flat_index"), **{f"{queries} queries": VECTORS})


if __name__ == "__main__":
    for package in ("gomme", "steps"):  # as an install does, and as the peers are
        compileall.compile_dir(HERE.parents[1] / package, quiet=1)
    for name in sys.argv[1:] or ["spec", "prose", "classroom", "run", "vectors", "raw", "million", "ties"]:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            globals()[name]()
