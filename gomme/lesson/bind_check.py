"""The test module that `gomme check` hands to pytest."""

from pytest_bdd import scenarios

from .catalogue import CHECK_FEATURES, feature_files

scenarios(*feature_files(CHECK_FEATURES))
