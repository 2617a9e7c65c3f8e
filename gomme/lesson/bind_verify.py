"""The test module that `gomme verify` hands to pytest."""

from pytest_bdd import scenarios

from .catalogue import VERIFY_FEATURES, feature_files

scenarios(*feature_files(VERIFY_FEATURES))
