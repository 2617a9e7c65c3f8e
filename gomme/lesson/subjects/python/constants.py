"""Sets TOHUM, BOYUT or K to another value by rewriting the statement that assigns it.

A thin file may only import a constant under the lesson's name, so such renamings are followed back to
the file where the value is written.
"""

import ast
from collections.abc import Iterator


def rewrite(tree: ast.Module, values: dict[str, int]) -> None:
    """Change the tree, and add to `values` the names that it renames, for the files that it imports."""
    if not values:
        return
    read = {
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    }
    for node in reversed(list(_outside_functions(tree))):
        if isinstance(node, ast.ImportFrom):
            values |= {alias.name: values[alias.asname] for alias in node.names if alias.asname in values}
        elif isinstance(node, ast.For) and isinstance(node.target, ast.Name) and node.target.id in values:
            again = ast.parse(f"{node.target.id} = {values[node.target.id]}").body[0]
            node.orelse.append(ast.copy_location(again, node))  # `for K in (1, 3)` is an experiment
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                node.value = _assigned(target, node.value, values, read)


def _assigned(target: ast.expr, value: ast.expr, values: dict[str, int], read: set[str]) -> ast.expr:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) and len(target.elts) == len(value.elts):
        value.elts = [_assigned(*pair, values, read) for pair in zip(target.elts, value.elts, strict=True)]
    if not isinstance(target, ast.Name) or target.id not in values:
        return value
    if isinstance(value, ast.Name | ast.Attribute):
        values[value.id if isinstance(value, ast.Name) else value.attr] = values[target.id]
        if target.id not in read:  # a mere renaming: it must show whether the original took the value
            return value
    return ast.copy_location(ast.Constant(values[target.id]), value)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    """Statements in order, leaving out functions unless they declare globals."""
    for child in ast.iter_child_nodes(node):
        private = isinstance(child, ast.FunctionDef) and not any(
            isinstance(s, ast.Global) for s in child.body
        )
        if not private and not isinstance(child, ast.expr):
            yield child
            yield from _outside_functions(child)
