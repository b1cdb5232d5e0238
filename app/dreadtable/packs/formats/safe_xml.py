"""Parses a user's XML within the limits. It cannot refer to other files, or expand entities without end."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits

LONGEST_ENTITY = 300  # drawing programs use entities for their namespaces


class _Parser(ElementTree.DefusedXMLParser):
    def defused_entity_decl(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if is_parameter or value is None or "&" in value or len(value) > LONGEST_ENTITY:
            raise DefusedXmlException(f"the entity '{name}' stands for other entities or files")


def parse_xml(name: object, data: bytes) -> Element:
    """The root element. `name` names the file in errors."""
    parser = _Parser()
    try:
        parser.feed(data)
        root: Element = parser.close()
    except (ParseError, ValueError, LookupError) as error:
        raise DreadtableError(f"{name}: this is not valid XML ({error.args[0] if error.args else error}).") from error
    level = [root]
    for _ in range(limits.DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise limits.TooLarge(name, "nesting", f"{limits.DEEPEST} levels")
    return root
