"""Imports a library that only one of gomme's extras installs."""

from importlib import import_module
from types import ModuleType

from gomme.errors import GommeError
from gomme.messages import Message


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        said = Message(
            'this needs {module}. Install gomme with its extra: pip install -e ".[{extra}]" in a clone,'
            ' or pip install "gomme[{extra}] @ git+ADDRESS".',
            module=error.name or module,
            extra=extra,
        )
        raise GommeError(said) from error
