"""A small lesson of our own, whose code is the Python example."""

import re

from paths import EXAMPLES, ROOT

from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

CODE = (EXAMPLES / "reproductions/port.py").read_text("utf-8")
PROSE = (ROOT / "tests/support/audit_text.md").read_text("utf-8")
MARKDOWN = PROSE.replace("CODE", f"```python\n{CODE}```").replace("PRINTED", f"```\n{printout(Lesson())}```")
PLAIN = re.sub(r"```\w*\n|^#+ (?=S)|Program şunları yazar:\n", "", MARKDOWN, flags=re.M)
