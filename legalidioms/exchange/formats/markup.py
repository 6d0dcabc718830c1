"""XML as plain data: elements that keep their place, and no entities."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

from msgspec import field

from legalidioms import limits
from legalidioms.casefile.parser import read_bytes
from legalidioms.diagnostics import Place, Source, problem, too_large
from legalidioms.exchange.formats.text import ENCODING_HINT, read_text
from legalidioms.exchange.records import malformed


class Element(Place):
    """Its tag is in lower case, since XMLBIF is written both ways."""

    tag: str = ""  # in lower case, like the names of its attributes
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()

    def all(self, tag: str) -> list[Element]:
        return [child for child in self.children if child.tag == tag]

    def inside(self, tag: str) -> list[Element]:
        """The children of its children with the tag."""
        return [inner for child in self.all(tag) for inner in child.children]

    def text_of(self, tag: str) -> str:
        found = self.all(tag)
        if len(found) > 1:
            raise malformed(f"<{self.tag}> takes one <{tag}>, and this is another", found[1])
        return found[0].text if found else ""

    def attribute(self, name: str) -> str:
        if name not in self.attributes:
            raise malformed(f"<{self.tag}> needs the attribute '{name}'", self)
        return self.attributes[name]

    def descendants(self) -> Iterator[Element]:
        for child in self.children:
            yield child
            yield from child.descendants()


def read_xml(path: Path, encoding: str | None, root: str, format: str) -> Element:
    """`encoding` overrides the one that the file declares."""
    raw = read_bytes(path)
    source = Source(str(path), raw=raw)
    parser = expat.ParserCreate()
    unclosed = [Element(source)]

    def here() -> Place:
        return Place(source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(unclosed) > limits.NESTING:
            raise too_large("nested too deeply", limits.NESTING, here())
        place, folded = here(), {name.lower(): value for name, value in attributes.items()}
        element = Element(source, place.line, place.column, tag.lower(), folded)
        unclosed[-1].children.append(element)
        unclosed.append(element)

    def refuse_entity(name: str, *_: object) -> None:
        message = f"the file uses the XML entity '{name}', and entities are never expanded"
        raise problem("xml-entity", message, here(), "write its text in its place")

    parser.specified_attributes = True  # a long default in the DTD would be copied to each element
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = lambda text: unclosed[-1].parts.append(text)
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(read_text(path, encoding).text if encoding else raw, True)
    except expat.ExpatError as error:
        message = f"this is not valid XML: {expat.ErrorString(error.code)}"
        hint = None
        if not encoding and not raw[parser.ErrorByteIndex :][:4].isascii():
            hint = f"if the file is not in the encoding that it declares, {ENCODING_HINT}"
        raise malformed(message, Place(source, error.lineno, error.offset + 1), hint) from None
    except (LookupError, ValueError):
        message = "the encoding that the file declares cannot be read"
        raise problem("encoding", message, Place(source), ENCODING_HINT) from None
    (element,) = unclosed[0].children
    if element.tag != root:
        message = f"this is not {format}, which starts with <{root}>, but <{element.tag}>"
        raise malformed(message, element, "the file's ending chooses the format")
    return element


def add(
    parent: ElementTree.Element, tag: str, text: str | None = None, /, **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text
    return element


def xml_bytes(root: ElementTree.Element, doctype: str = "") -> bytes:
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{doctype}{text}\n'.encode()
