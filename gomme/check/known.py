"""A list of known failures, which keeps a port in progress green while the list shrinks."""

import unicodedata

from pytest_bdd.feature import get_features

from gomme.data.files import AS_UTF8, check_size, refuse, text_of
from gomme.locales import nearest
from gomme.messages import Message, fact
from gomme.spec.catalogue import CHECK_FEATURES, feature_files
from gomme.spec.record import Failure, Record


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split()).lower()


def read_known(file: str) -> set[str]:
    """A scenario's name on each line. Blank lines and those that begin with # are passed over."""
    check_size(file, 1, fact("check.list-form"))
    names = {
        _key(name := template.render(example).name): Message(name)
        for feature in get_features(feature_files(CHECK_FEATURES))
        for template in feature.scenarios.values()
        for example in [row for table in template.examples for row in table.as_contexts()] or [{}]
    }
    with text_of(file, "utf-8", AS_UTF8) as stream:
        listed = [(n, key) for n, line in enumerate(stream, 1) if (key := _key(line)) and key[0] != "#"]
    for number, key in listed:
        if key not in names:
            near = nearest(name := key[:200], names.values(), 1)[0]
            wrong = fact("check.unknown-scenario", name=name, near=near)
            raise refuse(file, number, wrong)
    return {key for _, key in listed}


def apply_known(record: Record, known: set[str]) -> None:
    """One that is listed and passes is a failure: the list must shrink."""
    for scenario in (each for each in record.scenarios if _key(each.name) in known):
        if scenario.status != "passed":
            scenario.known = True
            continue
        scenario.status, scenario.failure = (
            "failed",
            Failure(expected=fact("check.known-failure"), observed=fact("check.passes")),
        )
        scenario.failure.sign, record.result = "listed", "differs"
        next(rule for rule in record.rules if rule.id == scenario.topic).status = "failed"
