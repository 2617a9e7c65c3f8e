"""A run's result in a sentence. It keeps a lesson that is wrong apart from a scenario that failed."""

from gomme.lesson.catalogue import RULES
from gomme.messages import Message, joined
from gomme.spec.record import Record

from . import findings


def conclusion(record: Record) -> str:
    if record.fault:
        return Message("It could not be run.")
    return {"verify": _of_verify, "check": _of_check, "audit": findings.conclusion}[record.command](record)


def _of_verify(record: Record) -> str:
    if unpassed := len(record.scenarios) - len(record.having("passed")):
        fault = Message.counted("{n} scenario did not pass.", "{n} scenarios did not pass.", unpassed)
    elif undecided := [claim.id for claim in record.claims if not claim.verdict]:
        fault = Message("No criterion decides {claims}.", claims=", ".join(undecided))
    else:
        return _of_the_lesson(record) if record.scenarios else Message("There was nothing to run.")
    return joined(" ", [fault, Message("That is a fault here, not in the lesson.")])


def _of_the_lesson(record: Record) -> str:
    if record.constants:
        return Message.counted(
            "At these constants, {n} claim gets another verdict than in the lesson.",
            "At these constants, {n} claims get another verdict than in the lesson.",
            sum(claim.verdict != claim.in_the_lesson for claim in record.claims),
        )
    if not (wrong := sum(claim.verdict == "refuted" for claim in record.claims)):
        return Message("Every scenario passed.")
    if len(record.rules) < len(RULES):
        return joined(
            " ",
            [
                Message("Every scenario passed."),
                Message.counted("{n} claim is refuted.", "{n} claims are refuted.", wrong),
            ],
        )
    return Message.counted(
        "The lesson's figures are right, but {n} explanation is not.",
        "The lesson's figures are right, but {n} explanations are not.",
        wrong,
    )


def _of_check(record: Record) -> str:
    failed, unchecked = len(record.having("failed")), len(record.having("not checked"))
    saw_code = any("output" not in scenario.tags for scenario in record.scenarios)
    if (known := sum(each.known for each in record.scenarios)) and not record.status():
        return Message.counted(
            "It does not conform yet: {n} known failure, and no other.",
            "It does not conform yet: {n} known failures, and no other.",
            known,
        )
    if failed and not record.divergences:
        return Message("The list of known failures is out of date.")
    if failed and saw_code:
        stage = Message(str(record.scenarios[record.divergences[0]].stage))
        return Message("It differs from the lesson. First divergence: {stage}.", stage=stage)
    if failed:
        return Message("Its printout differs from the lesson's.")
    if unchecked:
        return Message.counted(
            "Nothing differs, but {n} scenario was not checked.",
            "Nothing differs, but {n} scenarios were not checked.",
            unchecked,
        )
    rules = ", ".join(rule.id for rule in record.rules) * (len(record.rules) < len(RULES))
    if saw_code:
        return Message("It conforms to {rules}.", rules=rules) if rules else Message("It conforms.")
    printout = (
        Message("Its printout conforms to {rules}.", rules=rules)
        if rules
        else Message("Its printout conforms.")
    )
    return joined(" ", [printout, Message("Its code was not seen.")])
