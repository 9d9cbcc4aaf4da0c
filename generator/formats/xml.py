"""XML with the line of every element, no entities, and our limits on size."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source


@dataclass(slots=True)
class Element:
    """An XML element. Names of tags and attributes are kept in lower case, and may be asked for in any."""

    tag: str
    attributes: Mapping[str, str]
    place: Place
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The element's own text, without the space around it."""
        return "".join(self.pieces).strip()

    def get(self, name: str, default: str = "") -> str:
        """Return an attribute's value, without the space around it."""
        return self.attributes.get(name.lower(), default).strip()

    def all(self, *path: str) -> list["Element"]:
        """List the elements reached by following the tags of `path` down from this one."""
        found = [self]
        for tag in map(str.lower, path):
            found = [child for parent in found for child in parent.children if child.tag == tag]
        return found

    def first(self, *path: str) -> "Element":
        """Return the first element at `path`, or else an empty one, whose `tag` is empty too."""
        found = self.all(*path)
        return found[0] if found else Element("", {}, self.place)

    def descendants(self) -> Iterator["Element"]:
        """Yield every element below this one, in the file's order."""
        for child in self.children:
            yield child
            yield from child.descendants()


class _TreeBuilder(ContentHandler):
    def __init__(self, file: str, parser: DefusedExpatParser) -> None:
        super().__init__()
        self.file = file
        self.parser = parser
        self.open = [Element("", {}, Place(file))]
        self.count = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        place = Place(self.file, self.parser.getLineNumber())
        self.count += 1
        limits.check(self.count, limits.XML_ELEMENTS, "XML elements", place)
        limits.check(len(self.open), limits.NESTING, "levels of nesting", place)
        element = Element(name.lower(), {key.lower(): value for key, value in attrs.items()}, place)
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].pieces.append(content)


def parse(source: Source) -> Element:
    """Parse a file and return its root element."""
    parser = DefusedExpatParser(forbid_dtd=True)
    builder = _TreeBuilder(source.name, parser)
    parser.setContentHandler(builder)
    text = source.text()
    try:
        parser.feed(_strip_declaration(text))
        parser.close()
    except SAXParseException as error:
        cause = f"This is not valid XML: {error.getMessage()}."
        remedy = "The file may be cut off or edited by hand. Save it again from the program that made it."
        raise CardwrightError(cause, remedy, Place(source.name, error.getLineNumber())) from None
    except DefusedXmlException:
        place = Place(source.name, parser.getLineNumber())
        raise CardwrightError("XML with a DOCTYPE or entities is not read.", "Remove them.", place) from None
    return builder.open[0].children[0]


def _strip_declaration(text: str) -> str:
    """Drop the XML declaration: the text is decoded already, and a blank line above it would be an error."""
    start, found, rest = text.partition("?>")
    if found and start.lstrip().startswith("<?xml"):
        return "\n" * start.count("\n") + rest
    return text
