"""The part of pytest-bdd's plugin that the commands' runs need.

The whole plugin also loads a code generator, keeps a report of its own, and turns every tag into a mark.
The recorder has no use for those, and they would take a twentieth of each run.
"""

import pytest
from pytest_bdd import hooks
from pytest_bdd.utils import CONFIG_STACK


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hooks)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("bdd_features_base_dir", "pytest-bdd reads this, and we leave it empty.")


def pytest_configure(config: pytest.Config) -> None:
    CONFIG_STACK.append(config)
    config.add_cleanup(CONFIG_STACK.pop)  # type: ignore[arg-type]


@pytest.fixture
def _pytest_bdd_example() -> dict[str, str]:
    """The row of examples of a scenario that is no outline."""
    return {}
