"""An audited text, line by line, cut at the things that were checked in it."""

from collections.abc import Iterator

from gomme.audit.document import LINE
from gomme.spec.record import Finding, Record


def marked(record: Record) -> Iterator[list[tuple[str, Finding | None]]]:
    """Of two findings on one span, the one that did not pass is shown."""
    by_line: dict[int, dict[int, Finding]] = {}
    for finding in sorted(record.findings, key=lambda each: each.status != "passed"):
        if finding.span[0] < finding.span[1]:
            by_line.setdefault(finding.line, {})[finding.span[0]] = finding
    for number, line in enumerate(LINE.finditer(record.text), 1):
        pieces: list[tuple[str, Finding | None]] = []
        done, end = line.start(), line.start() + len(line[0].rstrip("\r\n"))
        for start, finding in sorted(by_line.get(number, {}).items()):
            stop = min(finding.span[1], end)
            pieces += [(record.text[done:start], None), (record.text[start:stop], finding)]
            done = stop
        yield [(text.expandtabs(4), it) for text, it in [*pieces, (record.text[done:end], None)]]
