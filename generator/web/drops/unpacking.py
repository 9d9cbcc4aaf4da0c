"""From what the browser sent to single files, within the page's limits."""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import BadZipFile, ZipFile

from generator.formats import readers
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.source import Source
from generator.pipeline.files.sources import files_in_zip
from generator.pipeline.report import Report

MOST_BYTES = 50_000_000
MOST_FILES = 1_000
TOO_LARGE = Problem(
    f"This is more than the page takes: the limit is {MOST_BYTES // 1_000_000} MB and {MOST_FILES:,} files.",
    "Under Library, add a large collection as a folder, or remove files that you no longer use.",
)
NOTHING_OF_USE = "There is no design, roster or picture here."
IN_ZIPS = (*readers.SUFFIXES, *readers.COMPANIONS, *PICTURE_SUFFIXES)
IN_FOLDERS = (*IN_ZIPS, ".zip")
ACCEPTED = (*IN_FOLDERS, readers.LIST)


def dropped_path(sent: str) -> str:
    """Give a file's path within the folder that was dropped. It never leads to the disk."""
    path = PureWindowsPath(sent)
    return path.name if path.anchor or ".." in path.parts else path.as_posix()


def unpack(sent: Iterable[Source], report: Report) -> list[Source]:
    """Give each file, and each of a zip's own, so that one that is broken costs only itself."""
    files = []
    for source in sent:
        with report.catching(Place(source.name)):
            readers.check_size(len(source.data), source.name)
            check_room([source], Place(source.name))
            files += _members(source, report) if _is_zip(source) else [source]
    return files


def check_room(sources: Iterable[Source], place: Place) -> None:
    """Refuse more files than the page takes. A zip counts as what it holds."""
    sizes = [size for source in sources for size in _unpacked_sizes(source)]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise CardwrightError(*TOO_LARGE._replace(place=place))


def _members(source: Source, report: Report) -> list[Source]:
    listed, members = files_in_zip(source.name, IN_ZIPS, BytesIO(source.data)), []
    if not listed:
        report.warn(NOTHING_OF_USE, Place(source.name))
    for member in listed:
        with report.catching(Place(member.name)):
            members.append(Source(member.name, member.read().data))
    return members


def _is_zip(source: Source) -> bool:
    return source.name.lower().endswith(".zip")


def _unpacked_sizes(source: Source) -> list[int]:
    if _is_zip(source):
        with suppress(BadZipFile), ZipFile(BytesIO(source.data)) as archive:
            return [member.file_size for member in archive.infolist() if not member.is_dir()]
    return [len(source.data)]
