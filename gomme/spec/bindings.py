"""The test module that the commands hand to pytest: it binds every shipped feature."""

from pytest_bdd import scenarios

from gomme.spec.catalogue import FEATURES

scenarios(str(FEATURES))
