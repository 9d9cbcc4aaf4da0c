"""XML with the line of every element, no entities, and our limits on size."""

from collections.abc import Iterable, Iterator, Mapping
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


# The tags to keep within an element, in lower case, each with those to keep within it.
WantedTags = dict[str, "WantedTags"]
# Stands for all that is within an element.
WHOLE: WantedTags = {}


class _Parser(DefusedExpatParser):
    """A safe parser that hands over an element's text in one piece."""

    def reset(self) -> None:
        super().reset()
        # Or else each line of text would be a call of its own.
        self._parser.buffer_text = True  # type: ignore[attr-defined]


class _TreeBuilder(ContentHandler):
    """Builds the tree of `Element`s from the parser's events, with only the wanted tags and within limits."""

    def __init__(self, file: str, parser: DefusedExpatParser, wanted: WantedTags) -> None:
        super().__init__()
        self.file = file
        self.parser = parser
        self.open = [Element("", {}, Place(file))]
        # What to keep within each open element below the root's holder.
        self.wanted = [wanted]
        # How many elements that are passed over are open.
        self.skipping = 0
        self.started = self.kept = self.kept_characters = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.started += 1
        if len(self.open) + self.skipping > limits.NESTING:
            limits.check(len(self.open) + self.skipping, limits.NESTING, "levels of nesting", self._place())
        wanted = None if self.skipping else self._wanted_within(name.lower())
        if wanted is None:
            self.skipping += 1
            return
        element = Element(name.lower(), {key.lower(): value for key, value in attrs.items()}, self._place())
        self.kept += 1
        limits.check(self.kept, limits.XML_ELEMENTS, "XML elements", element.place)
        self._count_text(name, *element.attributes, *element.attributes.values())
        self.open[-1].children.append(element)
        self.open.append(element)
        self.wanted.append(wanted)

    def endElement(self, name: str) -> None:
        if self.skipping:
            self.skipping -= 1
        else:
            self.open.pop()
            self.wanted.pop()

    def characters(self, content: str) -> None:
        # An element of which only some children are wanted has nothing but spacing between them.
        if not self.skipping and not self.wanted[-1]:
            self._count_text(content)
            self.open[-1].pieces.append(content)

    def _wanted_within(self, tag: str) -> WantedTags | None:
        wanted = self.wanted[-1]
        return wanted if wanted is WHOLE or len(self.open) == 1 else wanted.get(tag)

    def _count_text(self, *texts: str) -> None:
        self.kept_characters += sum(map(len, texts))
        limits.check(self.kept_characters, limits.FILE_BYTES, "characters to read", self.open[-1].place)

    def _place(self) -> Place:
        return Place(self.file, self.parser.getLineNumber())


def parse(source: Source) -> Element:
    """Parse a file and return its root element."""
    return parse_text(source.text(), source.name)


def parse_text(text: str, file: str) -> Element:
    """Parse a file's text and return its root element."""
    return parse_pieces([text], file, WHOLE)


def parse_pieces(pieces: Iterable[str], file: str, wanted: WantedTags) -> Element:
    """Parse a file's text a piece at a time, and return its root element with what is `wanted` within it."""
    parser = _Parser(forbid_dtd=True)
    builder = _TreeBuilder(file, parser, wanted)
    parser.setContentHandler(builder)
    stretch = 0
    try:
        for number, piece in enumerate(pieces):
            started = builder.started
            parser.feed(piece if number else _strip_declaration(piece))
            # The parser holds an unfinished tag or comment whole, and reads it again with each piece.
            stretch = stretch + len(piece) if builder.started == started else 0
            limits.check(stretch, limits.CAMPAIGN_STRETCH, "characters without an XML tag", Place(file))
        parser.close()
    except SAXParseException as error:
        cause = f"This is not valid XML: {error.getMessage()}."
        remedy = "The file may be cut off or edited by hand. Save it again from the program that made it."
        raise CardwrightError(cause, remedy, Place(file, error.getLineNumber())) from None
    except DefusedXmlException:
        place = Place(file, parser.getLineNumber())
        raise CardwrightError("XML with a DOCTYPE or entities is not read.", "Remove them.", place) from None
    return builder.open[0].children[0]


def _strip_declaration(text: str) -> str:
    """Drop the XML declaration: the text is decoded already, and a blank line above it would be an error."""
    start, found, rest = text.partition("?>")
    if found and start.lstrip().startswith("<?xml"):
        return "\n" * start.count("\n") + rest
    return text
