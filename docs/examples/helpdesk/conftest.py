pytest_plugins = ["gomme.steps"]
