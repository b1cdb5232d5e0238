"""A mypy plugin that refuses multiplying by a boolean: a condition is written as an `if`."""

from collections.abc import Callable

from mypy.plugin import MethodContext, Plugin
from mypy.types import Instance, LiteralType, Type, UnionType, get_proper_type

MULTIPLYING = (".__mul__", ".__rmul__", ".__imul__")


def _is_boolean(found: Type) -> bool:
    found = get_proper_type(found)
    if isinstance(found, UnionType):
        return any(map(_is_boolean, found.items))
    instance = found.fallback if isinstance(found, LiteralType) else found
    return isinstance(instance, Instance) and instance.type.fullname == "builtins.bool"


def _check(context: MethodContext) -> Type:
    operands = [context.type, *(each for argument in context.arg_types for each in argument)]
    if any(map(_is_boolean, operands)):
        context.api.fail("This multiplies by a boolean. Write the condition as an `if`.", context.context)
    return context.default_return_type


class PlainConditions(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return _check if fullname.endswith(MULTIPLYING) else None


def plugin(version: str) -> type[Plugin]:
    return PlainConditions
