"""The rules and the claims, against the built-in implementation: what `gomme verify` runs."""

from pytest_bdd import scenarios

from gomme.spec.catalogue import VERIFY_FEATURES

scenarios(*VERIFY_FEATURES)
