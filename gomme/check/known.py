"""A list of known failures, which keeps a port in progress green while the list shrinks."""

import unicodedata

from pytest_bdd.feature import get_features

from gomme.data.files import AS_UTF8, check_size, refuse, text_of
from gomme.lesson.catalogue import CHECK_FEATURES, feature_files
from gomme.locales import nearest
from gomme.messages import Message
from gomme.spec.gherkin import examples
from gomme.spec.record import Failure, Record


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split()).lower()


def _titles() -> dict[str, Message]:
    """The title of each scenario that `check` runs, by its id."""
    return {
        name: Message(template.render(row).name)
        for feature in get_features(feature_files(CHECK_FEATURES))
        for template in feature.scenarios.values()
        for name, row in examples(template).items()
    }


def read_known(file: str) -> set[str]:
    """The ids of the listed scenarios. A line has an id or a title, and a # begins a comment."""
    check_size(file, 1024, Message("List one scenario on each line."))
    titles = _titles()
    ids = {name: name for name in titles} | {_key(title): name for name, title in titles.items()}
    known = set()
    with text_of(file, "utf-8", AS_UTF8) as stream:
        for number, line in enumerate(stream, 1):
            if not (key := _key(line.partition("#")[0])):
                continue
            if key not in ids:
                near = nearest(key[:200], [*titles.values(), *map(Message, titles)], 1)[0]
                raise refuse(
                    file,
                    number,
                    Message(
                        "there is no scenario {name!r}. The nearest is {near!r}.", name=key[:200], near=near
                    ),
                )
            known.add(ids[key])
    return known


def apply_known(record: Record, known: set[str]) -> None:
    """Mark the listed scenarios. One that passes becomes a failure, for the list must shrink."""
    rules = {rule.id: rule for rule in record.rules}
    for scenario in record.scenarios:
        if scenario.id not in known:
            continue
        if scenario.status != "passed":
            scenario.known = True
            continue
        scenario.failure = Failure(
            expected=Message("a known failure"), observed=Message("it passes"), sign="listed"
        )
        scenario.status = rules[scenario.topic].status = "failed"
        record.result = "differs"
