"""Gives a program other sizes and surfaces, to see whether the counts that it prints are worked out.

No seed, dimension or k moves the 8000 comparisons or the 0 shared tokens, so these would pass if typed in.
"""

import ast
from typing import Any

SIZES = {200: 190, 40: 37}
SURFACES = {"olcum ayari": "kalibrasyon kaydi kaydi ayari", "musluk kapatma duzeni": "vana kapatma"}
CHANGES: dict[Any, Any] = SIZES | SURFACES


def rewrite(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Constant) and type(node.value) in (int, str) and node.value in CHANGES:
            node.value = CHANGES[node.value]
        elif _loads_the_concepts(node):
            assert isinstance(node, ast.Assign)
            swap = f"lambda rows: {{k: [{SURFACES}.get(it, it) for it in row] for k, row in rows.items()}}"
            node.value = ast.Call(ast.parse(swap, mode="eval").body, [node.value], [])
    ast.fix_missing_locations(tree)


def _loads_the_concepts(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node).startswith("KAVRAM = json.load")
