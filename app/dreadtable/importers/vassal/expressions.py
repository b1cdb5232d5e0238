"""Evaluates the simple expressions that a VASSAL Layer may follow. No code is run, and any other expression is None."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

Value = int | bool | str | None  # None if it cannot be worked out
Lookup = Callable[[str], Value]

LONGEST = 1000  # characters, of an expression or of a text that it makes
TOKEN = re.compile(r'"[^"]*"|\w+|[<>=!]=|&&|\|\||\S')
PRECEDENCE = (("||",), ("&&",), ("==", "!="), ("<", ">", "<=", ">="), ("+", "-"), ("*", "/", "%"))
ON_NUMBERS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
    "+": operator.add, "-": operator.sub, "*": operator.mul,
    "/": lambda a, b: int(a / b), "%": lambda a, b: int(math.fmod(a, b)),  # Java rounds towards zero.
}  # fmt: skip


def typed(text: str) -> Value:
    """A property's value as a number, a boolean or text. VASSAL stores them all as text."""
    if re.fullmatch(r"[-+]?[0-9]{1,10}", text):
        return int(text)
    return text == "true" if text in ("true", "false") else text


def evaluate(text: str, lookup: Lookup) -> Value:
    """The value of a property's name, or of an expression in braces. None if it cannot be worked out."""
    text = text.strip()
    if len(text) > LONGEST:
        return None
    try:
        if not (text.startswith("{") and text.endswith("}")):
            return lookup(text.strip("$"))
        parser = _Parser(re.sub(r"\$(\w+)\$", lambda found: _spliced(lookup(found[1])), text[1:-1]), lookup)
        value = parser.choice()
        parser.expect("")
    except (ValueError, RecursionError):
        return None
    return typed(value) if isinstance(value, str) else value


def _text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _spliced(value: Value) -> str:
    if value is None:
        raise ValueError("an unknown property")
    return _text(value)


def _applied(sign: str, left: Value, right: Value) -> Value:
    if sign in ("&&", "||"):
        deciding = sign == "||"
        if left is deciding or right is deciding:
            return deciding
        return not deciding if isinstance(left, bool) and isinstance(right, bool) else None
    if left is None or right is None:
        return None
    if sign in ("==", "!="):
        return (_text(left) == _text(right)) == (sign == "==")
    if type(left) is int and type(right) is int:
        result: int | None = None if sign in "/%" and not right else ON_NUMBERS[sign](left, right)
        return result if result is not None and abs(result) < 2**31 else None
    joined = _text(left) + _text(right)
    return joined if sign == "+" and len(joined) <= LONGEST else None


def _chosen(condition: Value, yes: Value, no: Value) -> Value:
    if not isinstance(condition, bool):
        return None
    return yes if condition else no


class _Parser:
    def __init__(self, text: str, lookup: Lookup) -> None:
        self._tokens, self._lookup = ["", *reversed(TOKEN.findall(text))], lookup

    def _next(self) -> str:
        return self._tokens.pop() if self._tokens[-1] else ""

    def expect(self, token: str) -> None:
        if self._next() != token:
            raise ValueError(f"expected '{token}'")

    def _choice_before(self, token: str) -> Value:
        value = self.choice()
        self.expect(token)
        return value

    def choice(self) -> Value:
        """Parses and evaluates a whole expression, which may be `a ? b : c`."""
        value = self._binary(0)
        if self._tokens[-1] != "?":
            return value
        self._next()
        return _chosen(value, self._choice_before(":"), self.choice())

    def _binary(self, level: int) -> Value:
        if level == len(PRECEDENCE):
            return self._operand()
        value = self._binary(level + 1)
        while self._tokens[-1] in PRECEDENCE[level]:
            value = _applied(self._next(), value, self._binary(level + 1))
        return value

    def _operand(self) -> Value:
        match token := self._next():
            case "(":
                return self._choice_before(")")
            case "!":
                return _chosen(self._operand(), False, True)
            case "-":
                return _applied("-", 0, self._operand())
            case "If":
                self.expect("(")
                return _chosen(self._choice_before(","), self._choice_before(","), self._choice_before(")"))
            case "GetProperty":
                self.expect("(")
                name = self._choice_before(")")
                return None if name is None else self._lookup(_text(name))
        if len(token) > 1 and token.startswith('"'):
            return token[1:-1]
        if not re.fullmatch(r"\w+", token):
            raise ValueError(f"unexpected '{token}'")
        value = typed(token)
        return self._lookup(token) if isinstance(value, str) else value
