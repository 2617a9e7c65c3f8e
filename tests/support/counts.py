"""Takes the counts of scenarios out of a report, so that a new scenario changes no snapshot."""

import re

TOTALS = re.compile(r"^(Scenarios|Senaryolar|Code): .*", re.M)
FOLDED = re.compile(r"\d+(?= (?:more|other) (?:failure|scenario)| hata daha| senaryo daha| tanesi \()", re.M)
RULES_SHARE = re.compile(r"(?P<rule> GM\d+ .*?) +(?P<passed>\d+)/(?P<all>\d+)$", re.M)


def without_counts(report):
    """Each count becomes N. It still shows whether a total is 0, and whether all of a rule passed."""
    report = TOTALS.sub(_masked_totals, report)
    report = FOLDED.sub("N", report)
    return RULES_SHARE.sub(_masked_share, report)


def _masked_totals(line):
    return re.sub(r"[1-9]\d*", "N", line[0])


def _masked_share(line):
    passed = "N" if line["passed"] == line["all"] else "fewer"
    return f"{line['rule']}  {passed}/N"
