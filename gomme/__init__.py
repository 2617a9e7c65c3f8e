"""An executable specification of the lesson "Gömme Nedir" (What is an embedding).

The names in `__all__` are the whole public Python interface. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .version import __version__ as __version__

if TYPE_CHECKING:
    from .data.measure import measure
    from .data.measurement import Measurement
    from .errors import GommeError
    from .lesson.catalogue import CHECK_FEATURES
    from .lesson.subjects.opening import reproduction
    from .report.measurement import table

__all__ = ["CHECK_FEATURES", "GommeError", "Measurement", "measure", "reproduction", "table"]
_HOMES = {
    "measure": "data.measure",
    "Measurement": "data.measurement",
    "table": "report.measurement",
    "CHECK_FEATURES": "lesson.catalogue",
    "GommeError": "errors",
    "reproduction": "lesson.subjects.opening",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gomme' has no attribute {name!r}")
    return getattr(import_module(f"gomme.{_HOMES[name]}"), name)
