"""The run record as JUnit XML: a suite for each rule or claim, and a case for each scenario.

Names stay English, for CI follows a case by its name. Messages are in the reader's language.
"""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gomme.messages import Message, joined
from gomme.spec.record import Record, Scenario

from .findings import is_open, said, where
from .text import printable
from .wording import failure_rows

COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(record: Record) -> bytes:
    root = Element("testsuites", name=f"gomme {record.command}")
    for each in record.texts or [record]:
        root.extend(_suites(each, f"{printable(each.subject)}: " if record.texts else ""))
    for group in (root, *root):
        for name, tag in COUNTED.items():
            if group is not root or name != "skipped":  # the schema has no such count at the top
                group.set(name, str(len(list(group.iter(tag)))))
        group.set("time", f"{sum(float(case.get('time', 0)) for case in group.iter('testcase')):.3f}")
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"


def _suites(record: Record, prefix: str) -> Iterator[Element]:
    cases = {topic: [*map(_case, record.of(topic))] for topic in (each.topic for each in record.scenarios)}
    cases["text"] = list(_findings(record))
    if record.fault:
        cases["run"] = [Element("testcase", classname=prefix + "run", name="it runs", time="0")]
        _tell(cases["run"][0], "error", record.fault)
    for name, own in cases.items():
        if own:
            (suite := Element("testsuite", name=prefix + name)).extend(own)
            yield suite


def _tell(case: Element, outcome: str, *lines: str) -> None:
    """Some CI servers show the message, and others only the text."""
    SubElement(case, outcome, message=printable(joined("; ", lines[:4]))).text = printable(
        joined("\n", lines)
    )


def _case(scenario: Scenario) -> Element:
    case = Element("testcase", classname=scenario.topic, name=scenario.name, time=f"{scenario.seconds:.3f}")
    if scenario.known:
        _tell(case, "skipped", Message("a known failure"))
    elif scenario.status == "failed":
        _tell(case, "failure", *(joined(": ", row) for row in failure_rows(scenario)))
    elif scenario.status == "not checked":
        _tell(case, "skipped", Message("not checked: {reason}", reason=scenario.reason))
    if scenario.checks:
        SubElement(case, "system-out").text = printable(scenario.measured)
    return case


def _findings(record: Record) -> Iterator[Element]:
    """A case is named by its source or its words, and not by its place, so an edit elsewhere keeps it."""
    seen: Counter[str] = Counter()
    for finding in [*record.findings, *record.not_run]:
        source = finding.sources[0].name if finding.grade == "confirmed" else ""
        words = re.sub(r"[-+−]?\d[\d.,]*", "#", finding.around or finding.written)[:80]
        seen[name := f"{finding.kind}: {source or words}".removesuffix(": ")] += 1
        name = printable(f"{name} ({seen[name]})" if seen[name] > 1 else name)
        case = Element("testcase", classname=printable(record.subject), name=name, time="0")
        if is_open(finding):  # CI is not to show a traced figure as verified
            outcome = "failure" if finding.status == "failed" else "skipped"
            _tell(case, outcome, joined("", [where(record, finding), said(finding)]))
        yield case
