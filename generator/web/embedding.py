"""A draft as a YAML file that stands alone: each uploaded design that it uses is written into it."""

from copy import deepcopy
from pathlib import PurePath
from typing import Any

from generator import formats
from generator.formats.embedded import FORMATS
from generator.formats.yaml.export import plain_yaml
from generator.model import limits
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError, Place
from generator.model.gothic import Commander, Ship
from generator.model.unit import Reference
from generator.pipeline.library.names import Library
from generator.pipeline.paths import Uploads
from generator.pipeline.sources import LazyFile
from generator.rules.registry import DESIGN_SCHEMAS
from generator.web.tree import Node, tree_of
from generator.web.workspace import Data


def standalone_yaml(draft: Data, uploads: Uploads, library: Library) -> str:
    data = deepcopy(draft)
    _embed(tree_of(data), uploads, library, ("",))
    return plain_yaml(data)


def written_out(found: LazyFile, position: int = 0) -> Any:
    """A file's design as the value of an entry's `design`."""
    source, suffix = found.read(), PurePath(found.name).suffix.lower()
    if suffix in formats.YAML:
        return Document(source.text(), source.name).data
    if suffix[1:] in FORMATS:
        return {suffix[1:]: source.text().replace("\r\n", "\n")}
    from generator.formats.battlescribe.export import to_yaml_data

    design = formats.read(source, DESIGN_SCHEMAS).units[position].design
    if not isinstance(design, Ship | Commander):
        raise CardwrightError("This is not a design.", "Name one design.", Place(found.name))
    return to_yaml_data(design)


def kind_of(data: Any) -> str:
    return to_keyword(Node(data).text("kind"))


def as_entry(data: Data) -> Data:
    """The contents of a `kind: unit` or `kind: squadron` file as an entry of a roster."""
    file = Node(deepcopy(data))
    file.set(["kind"], None)
    if kind_of(data) != "squadron":
        return file.mapping()
    name = file.text("name") or "Squadron"
    file.set(["name"], None)
    return {"squadron": name, **file.mapping()}


def _embed(root: Node, uploads: Uploads, library: Library, chain: tuple[str, ...]) -> None:
    """What cannot be found or read stays as it was written."""
    # From the last, as one entry may become several.
    for node in reversed([node for node in root.walk() if node.sort == "unit"]):
        try:
            found, position = _upload_for(node, uploads, library, chain[-1])
            if found is None or found.name in chain or len(chain) > limits.NESTING:
                continue
            design = written_out(found, position)
        except CardwrightError:
            continue
        if kind_of(design) in ("unit", "squadron"):
            inner = {"units": [as_entry(design)]}
            _embed(tree_of(inner), uploads, library, (*chain, found.name))
            _merge(node, inner["units"][0])
        elif kind_of(design) != "roster":
            node.set(["design"], design)


def _upload_for(node: Node, uploads: Uploads, library: Library, named_in: str) -> tuple[LazyFile | None, int]:
    name = node.text("design").strip()
    if not name or name.lower().endswith(formats.SUFFIXES):
        return uploads.file(name, named_in) if name else None, 0
    if not library.tiers[0].entries:
        return None, 0
    catalogue = node.text("catalogue") or (node.squadron.text("catalogue") if node.squadron else "")
    entry = library.find(Reference(name, catalogue), Place())
    return library.file_of(entry) if entry in library.tiers[0].entries else None, entry.position


def _merge(node: Node, inner: Data) -> None:
    """The entry's own keys win over those of the file that it names."""
    own, merged = Node(dict(node.mapping())), Node(inner)
    own.set(["design"], None)
    copies = 1
    if "squadron" in inner:
        merged.set(["squadron"], own.text("name") or inner["squadron"])
        copies = int(own.text("count")) if own.text("count").isdecimal() else 1
        own.set(["name"], None)
        own.set(["count"], None)
    for key, value in own.mapping().items():
        merged.set([key], value)
    node.siblings[node.index : node.index + 1] = [
        deepcopy(inner) for _ in range(min(copies, limits.ITEMS) or 1)
    ]
