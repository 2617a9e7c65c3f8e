"""Tells how a file that lies in a package is imported."""

from pathlib import Path


def package_of(file: str) -> tuple[str | None, list[str]]:
    """The dotted name of the package that holds a file, and the folder to import it from, if any."""
    folder, names = Path(file).parent, list[str]()
    while (folder / "__init__.py").is_file() and folder.name.isidentifier():
        names.insert(0, folder.name)
        folder = folder.parent
    return (".".join(names), [str(folder)]) if names else (None, [])
