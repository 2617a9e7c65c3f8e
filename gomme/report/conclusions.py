"""A run's result in a sentence. It keeps a lesson that is wrong apart from a scenario that failed."""

from gomme.locales import t, tn
from gomme.spec.catalogue import RULES
from gomme.spec.record import Record

from . import findings


def conclusion(record: Record) -> str:
    if record.fault:
        return t("It could not be run.")
    return {"verify": _of_verify, "check": _of_check, "audit": findings.conclusion}[record.command](record)


def _of_verify(record: Record) -> str:
    if unpassed := len(record.scenarios) - len(record.having("passed")):
        fault = tn("{n} scenario did not pass.", "{n} scenarios did not pass.", unpassed)
    elif undecided := [claim.id for claim in record.claims if not claim.verdict]:
        fault = t("No criterion decides {claims}.", claims=", ".join(undecided))
    else:
        return _of_the_lesson(record) if record.scenarios else t("There was nothing to run.")
    return f"{fault} " + t("That is a fault here, not in the lesson.")


def _of_the_lesson(record: Record) -> str:
    if record.constants:
        return tn(
            "At these constants, {n} claim gets another verdict than in the lesson.",
            "At these constants, {n} claims get another verdict than in the lesson.",
            sum(claim.verdict != claim.in_the_lesson for claim in record.claims),
        )
    if not (wrong := sum(claim.verdict == "refuted" for claim in record.claims)):
        return t("Every scenario passed.")
    if len(record.rules) < len(RULES):
        return (
            t("Every scenario passed.") + " " + tn("{n} claim is refuted.", "{n} claims are refuted.", wrong)
        )
    return tn(
        "The lesson's figures are right, but {n} explanation is not.",
        "The lesson's figures are right, but {n} explanations are not.",
        wrong,
    )


def _of_check(record: Record) -> str:
    failed, unchecked = len(record.having("failed")), len(record.having("not checked"))
    saw_code = any("output" not in scenario.tags for scenario in record.scenarios)
    if (known := sum(each.known for each in record.scenarios)) and not record.status():
        return tn(
            "It does not conform yet: {n} known failure, and no other.",
            "It does not conform yet: {n} known failures, and no other.",
            known,
        )
    if failed and not record.divergences:
        return t("The list of known failures is out of date.")
    if failed and saw_code:
        stage = t(str(record.scenarios[record.divergences[0]].stage))
        return t("It differs from the lesson. First divergence: {stage}.", stage=stage)
    if failed:
        return t("Its printout differs from the lesson's.")
    if unchecked:
        return tn(
            "Nothing differs, but {n} scenario was not checked.",
            "Nothing differs, but {n} scenarios were not checked.",
            unchecked,
        )
    rules = ", ".join(rule.id for rule in record.rules) * (len(record.rules) < len(RULES))
    if saw_code:
        return t("It conforms to {rules}.", rules=rules) if rules else t("It conforms.")
    printout = t("Its printout conforms to {rules}.", rules=rules) if rules else t("Its printout conforms.")
    return f"{printout} " + t("Its code was not seen.")
