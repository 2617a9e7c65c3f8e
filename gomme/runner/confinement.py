"""Has the kernel confine this process and all that it starts, through Linux's Landlock.

Any run in a copy may write only there and in libraries' caches. A student's may not use those either. It
reads only their files, Python and the system, and can neither use TCP nor signal another process.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from glob import glob
from pathlib import Path

from .plan import Plan

FOR_FILES = 3
"""The first version of Landlock that stops every write: Linux 6.2."""
FOR_STUDENTS = 6
"""The first that stops TCP and signals too: Linux 6.12."""

DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/shm")
"""Process pools keep their locks in the last."""
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/sys", "/nix/store")
PROCESSES = ("/proc/self", "/proc/sys", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat")
"""The rest of /proc would show other processes, and their environments."""
CACHE_VARIABLES = ("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "TORCH_HOME", "MPLCONFIGDIR")
PYTHONS_VARIABLES = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "LD_LIBRARY_PATH", "SYSTEMROOT")


def landlock_version() -> int:
    """It is 0 where the kernel has none."""
    try:
        from py_landlock import LandlockError, get_abi_version
    except ImportError:  # it is installed on Linux alone
        return 0
    with suppress(LandlockError, OSError):
        return get_abi_version()
    return 0


def students_environment() -> dict[str, str]:
    """Of the teacher's variables, only those by which Python finds itself and its packages."""
    path = os.pathsep.join([os.path.dirname(sys.executable), os.defpath])
    kept = {name: os.environ[name] for name in PYTHONS_VARIABLES if name in os.environ}
    return kept | {"PATH": path, "LANG": "C.UTF-8", "OPENBLAS_NUM_THREADS": "1"}


def without(paths: Iterable[str | Path], hidden: Iterable[Path]) -> Iterator[str]:
    """The same files and folders, less the hidden ones. A folder that holds one gives way to its entries."""
    hidden = set(hidden)
    holders = {parent for path in hidden for parent in path.parents}
    waiting = [Path(path) for path in paths]
    for path in waiting:
        if (real := Path(os.path.realpath(path))) in holders:
            waiting += [entry for entry in real.iterdir() if not entry.is_symlink()]
        elif real not in hidden:
            yield str(real)


def writable(plan: Plan) -> list[str]:
    if plan.student:
        return [plan.scratch, *DEVICES]
    with suppress(OSError):  # a confined run could not make it
        os.makedirs(os.path.expanduser("~/.cache"), exist_ok=True)
    caches = [os.path.expanduser("~/.cache"), *filter(None, map(os.environ.get, CACHE_VARIABLES))]
    graphics_cards = [*glob("/dev/nvidia*"), "/dev/dri", "/dev/kfd"]
    own = [Path(plan.folder), Path(plan.file).parent]
    return [plan.scratch, *without([*caches, *DEVICES, *graphics_cards], own)]


def _readable(plan: Plan) -> list[str]:
    if not plan.student:
        return ["/"]
    python = [sys.prefix, sys.base_prefix, *sys.path, str(Path(__file__).parents[1])]
    private = [Path(plan.student.download), Path(plan.snapshot).parent]
    return [plan.snapshot, *plan.student.readable, *without([*SYSTEM, *PROCESSES, *python], private)]


def confine(plan: Plan) -> bool:
    """Returns whether the kernel now guards the user's files. It binds no thread that is already running."""
    if landlock_version() < FOR_FILES:
        return False
    from py_landlock import AccessFs, Landlock

    reading = AccessFs.EXECUTE | AccessFs.READ_FILE | AccessFs.READ_DIR
    writing = ~(AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK)
    of_a_file = AccessFs.EXECUTE | AccessFs.READ_FILE | AccessFs.WRITE_FILE
    of_a_file |= AccessFs.TRUNCATE | AccessFs.IOCTL_DEV

    rules = Landlock(strict=False)
    if not plan.student:
        rules.allow_all_network().allow_all_scope()
    for paths, access in ((_readable(plan), reading), (writable(plan), writing)):
        for path in filter(os.path.exists, paths):
            rules.add_path_rule(path, access=access if os.path.isdir(path) else access & of_a_file)
    rules.apply()
    return True
