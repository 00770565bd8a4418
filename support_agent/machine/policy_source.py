"""Reading a policy's source for the decisions that it spells out, so that a missing reply is found at start-up.

This only gives earlier errors. A decision that it can't see is still checked when it is made.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType
from typing import Any

from support_agent.core.tool import Tool


@dataclass(slots=True)
class Reasons:
    every: set[str] = field(default_factory=set)
    spoken: set[str] = field(default_factory=set)
    """Those that must have a reply."""
    facts: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    complete: bool = True
    """Every decision is written out in the policy itself, so `facts` has them all."""


def reasons_in(policy: Callable[..., Any]) -> Reasons:
    tree = _parse(policy.__code__) if inspect.isfunction(policy) else None
    if tree is None:
        return Reasons(complete=False)
    scope = inspect.getclosurevars(policy)
    reasons = Reasons()
    for node in ast.walk(tree):
        if isinstance(node, ast.Return):
            reasons.complete &= all(map(_kind, _branches(node.value)))
        elif isinstance(node, ast.Call) and (kind := _kind(node)):
            _note(reasons, kind, node, {**scope.globals, **scope.nonlocals})
    return reasons


@lru_cache(maxsize=1024)
def _parse(code: CodeType) -> ast.AST | None:
    try:
        return None if code.co_name == "<lambda>" else ast.parse(textwrap.dedent(inspect.getsource(code)))
    except (OSError, SyntaxError):
        return None


def _kind(node: ast.expr | None) -> str | None:
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name(id="Decision"), attr=kind)):
            return kind
    return None


def _branches(node: ast.expr | None) -> list[ast.expr | None]:
    return [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def _note(reasons: Reasons, kind: str, call: ast.Call, scope: dict[str, Any]) -> None:
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    codes = [*(call.args[1:2] if kind == "ask" else call.args[:1]), *([named["done"]] if "done" in named else [])]
    literal = {str(n.value) for code in codes for n in _branches(code) if isinstance(n, ast.Constant)}
    reasons.every |= literal
    if kind not in ("escalate", "quote"):
        reasons.spoken |= literal
    reasons.facts |= {name for name in named if name}
    reasons.complete &= None not in named and "facts" not in named
    match kind, call.args:
        case "offer", [_, ast.Name(id=name)] if isinstance(scope.get(name), Tool):
            reasons.writes.add(scope[name].function.__name__)
