"""The step definitions, as a pytest plugin: `pytest_plugins = ["gomme.steps"]`.

PYTEST_DONT_REWRITE
"""

TAUGHT = (
    "world",
    "text",
    "search",
    "printout",
    "comparison",
    "claims",
    "figures",
    "files",
    "guards",
    "baselines",
)

pytest_plugins = [f"{__name__}.{module}" for module in ("fixtures", "setups", *TAUGHT)]
