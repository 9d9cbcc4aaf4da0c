"""Reading factions: from `factions.xml`, or from the YAML files that MegaMek has had since 0.50.07."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from generator.games.battletech.factions.faction import Faction, Span
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.pipeline.files.sources import LazyFile

if TYPE_CHECKING:
    from generator.formats.xml import Element

COPY_AGAIN = "Copy the file from MegaMek again."


def read_factions(files: Sequence[LazyFile]) -> tuple[list[Faction], list[str]]:
    """Read every faction, and warn of each file that cannot be read. A lone file must be readable."""
    factions: list[Faction] = []
    warnings = []
    for file in files:
        read = _read_xml if file.name.lower().endswith(".xml") else _read_yaml
        try:
            factions += read(file.read())
        except CardwrightError as error:
            if len(files) == 1:
                raise
            warnings.append(f"The factions of this file are left out. {error.problems[0]}")
    return factions, warnings


def split_list(text: str) -> tuple[str, ...]:
    """Split a list that is written with commas."""
    return tuple(filter(None, map(str.strip, text.split(","))))


def _read_xml(source: Source) -> list[Faction]:
    from generator.formats import xml

    return [_build_from_element(each) for each in xml.parse(source).all("faction") if each.get("key")]


def _build_from_element(element: "Element") -> Faction:
    place = element.place
    renamed = [(_read_number(each.get("year"), place) or 0, each.text) for each in element.all("nameChange")]
    spans = split_list(element.first("years").text) or ("-",)
    return Faction(
        code=element.get("key"),
        first_name=element.get("name") or element.get("key"),
        later_names=tuple(sorted(renamed)),
        lifetime=tuple(_read_span(span, place) for span in spans),
        parents=split_list(element.first("parentFaction").text),
        ratings=split_list(element.first("ratingLevels").text),
        is_marked_clan=element.get("clan").lower() == "true",
        is_minor=element.get("minor").lower() == "true",
    )


def _read_span(text: str, place: Place) -> Span:
    first, dash, last = text.partition("-")
    return _read_number(first, place), _read_number(last if dash else first, place)


def _read_yaml(source: Source) -> list[Faction]:
    from generator.model.document import Document

    data, place = Document(source.text(), source.name).data, Place(source.name)
    if not isinstance(data, dict) or not _get(data, "key", str, place):
        raise CardwrightError('There is no "key", so this is not a faction.', COPY_AGAIN, place)
    return list(_build_with_subunits(data, data["key"], None, place))


def _build_with_subunits(
    data: dict[str, Any], code: str, owner: Faction | None, place: Place
) -> Iterator[Faction]:
    """Build a faction, and then those that are nested in it."""
    tags = _get_texts(data, "tags", place)
    spans = [_check(span, "yearsActive", dict, place) for span in _get(data, "yearsActive", list, place)]
    lifetime = [
        (_read_number(span.get("start"), place), _read_number(span.get("end"), place)) for span in spans
    ]
    faction = Faction(
        code=code,
        first_name=_get(data, "name", str, place) or code,
        later_names=_get_by_year(data, "nameChanges", place),
        later_codes=_get_by_year(data, "aliases", place),
        lifetime=tuple(lifetime) or ((None, None),),
        parents=_get_texts(data, "fallBackFactions", place) or ((owner.code,) if owner else ()),
        ratings=_get_texts(data, "ratingLevels", place),
        is_marked_clan=owner.is_marked_clan if owner and not tags else "CLAN" in tags,
        is_minor={"MAJOR", "SUPER", "PLAYABLE", "AGGREGATE"}.isdisjoint(tags),
        formation_size=_read_number(data.get("formationBaseSize"), place),
    )
    yield faction
    for label, subunit in _get(data, "subunits", dict, place).items():
        inner = _check(subunit, "subunits", dict, place)
        yield from _build_with_subunits(
            inner, _get(inner, "key", str, place) or f"{code}.{label}", faction, place
        )


def _get_texts(data: dict[str, Any], key: str, place: Place) -> tuple[str, ...]:
    return tuple(_check(text, key, str, place) for text in _get(data, key, list, place))


def _get_by_year(data: dict[str, Any], key: str, place: Place) -> tuple[tuple[int, str], ...]:
    pairs = _get(data, key, dict, place).items()
    return tuple(
        sorted((_read_number(year, place) or 0, _check(text, key, str, place)) for year, text in pairs)
    )


def _get(data: dict[str, Any], key: str, expected: type, place: Place) -> Any:
    return _check(data.get(key), key, expected, place)


def _check(value: Any, key: str, expected: type, place: Place) -> Any:
    """Give a value if it is of the expected type, or an empty one of that type if it is missing."""
    if value and not isinstance(value, expected):
        raise CardwrightError(f'"{key}" is not as MegaMek writes it.', COPY_AGAIN, place)
    return value or expected()


def _read_number(value: object, place: Place) -> int | None:
    text = str(value or "").strip()
    if text and not (text.isdecimal() and len(text) < 10):
        raise CardwrightError(f'"{text[:40]}" is not a whole number.', COPY_AGAIN, place)
    return int(text) if text else None
