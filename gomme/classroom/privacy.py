"""Which of a download's files one student's program may read: their own, and those that are nobody's."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gomme.runner.confinement import without
from gomme.runner.plan import Privacy

from .students import listed


def what_is_seen(own: Sequence[Path], download: Path, others: Iterable[Path]) -> Privacy:
    """`others` are the classmates' files, and the marks. A folder with theirs and none of ours is theirs."""
    way = {folder for path in own for folder in path.parents if folder.is_relative_to(download)}
    hidden = {step for path in others for step in (path, *path.parents) if step.parent in way} - way - {*own}
    hidden |= {entry for folder in way for entry in {*folder.iterdir()}.difference(listed(folder))}
    readable = [*own, *map(Path, without([download], hidden))]
    return Privacy([str(path.resolve()) for path in readable], str(download))
