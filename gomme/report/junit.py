"""The run record as JUnit XML: a suite for each rule or claim, and a case for each scenario.

Names stay English, for CI follows a case by its name. Messages are in the reader's language.
"""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gomme.locales import translate
from gomme.messages import Message
from gomme.spec.record import Finding, Record, Scenario

from .findings import said, where
from .text import printable
from .wording import failure_rows

COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(record: Record) -> bytes:
    root = Element("testsuites", name=f"gomme {record.command}")
    for topic in dict.fromkeys(scenario.topic for scenario in record.scenarios):
        SubElement(root, "testsuite", name=topic).extend(map(_case, record.of(topic)))
    if findings := [*record.findings, *record.not_run]:
        SubElement(root, "testsuite", name="text").extend(_finding(record, each) for each in findings)
    if record.fault:
        case = SubElement(
            SubElement(root, "testsuite", name="run"), "testcase", classname="run", name="it runs", time="0"
        )
        SubElement(case, "error", message=printable(translate(record.fault)))
    for group in (root, *root):
        for name, tag in COUNTED.items():
            if group is not root or name != "skipped":  # the schema has no such count at the top
                group.set(name, str(len(list(group.iter(tag)))))
        group.set("time", f"{sum(float(case.get('time', 0)) for case in group.iter('testcase')):.3f}")
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"


def _case(scenario: Scenario) -> Element:
    case = Element("testcase", classname=scenario.topic, name=scenario.name, time=f"{scenario.seconds:.3f}")
    if scenario.known:
        SubElement(case, "skipped", message=translate(Message("a known failure")))
    elif scenario.status == "failed":
        lines = [
            printable(f"{translate(label)}: {translate(text)}") for label, text in failure_rows(scenario)
        ]
        SubElement(case, "failure", message="; ".join(lines[:4])).text = "\n".join(lines)
    elif scenario.status == "not checked":
        SubElement(
            case, "skipped", message=printable(Message("not checked: {reason}", reason=scenario.reason))
        )
    if scenario.checks:
        SubElement(case, "system-out").text = printable(translate(scenario.measured))
    return case


def _finding(record: Record, finding: Finding) -> Element:
    name = f"line {finding.line}, character {finding.span[0]}: {finding.figure or finding.kind}"
    case = Element("testcase", classname=printable(record.subject), name=name, time="0")
    if finding.status != "passed" or finding.grade == "traced":  # CI is not to show that as verified
        message = printable(where(record, finding) + translate(said(finding)))
        SubElement(case, "failure" if finding.status == "failed" else "skipped", message=message)
    return case
