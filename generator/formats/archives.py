"""Zip files, unpacked only within our limits."""

import zipfile
import zlib
from typing import IO

from generator.formats.readers import check_size
from generator.model import limits
from generator.model.errors import CardwrightError, Place

# The other methods cannot be unpacked a part at a time, so a tiny file could fill the memory.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OverflowError)
UNPACK_REMEDY = "Unpack the zip yourself, or download it again."


def open_zip(file: str | IO[bytes], name: str) -> zipfile.ZipFile:
    """Open a zip, refusing one that is damaged or holds too many files. Errors call it `name`."""
    try:
        archive = zipfile.ZipFile(file)
    except _ZIP_ERRORS:
        raise CardwrightError(
            "This zip cannot be opened.", "It is damaged: download it again.", Place(name)
        ) from None
    limits.check(len(archive.infolist()), limits.ZIP_ENTRIES, "files in one zip", Place(name))
    return archive


def unpack_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    """Unpack one file of a zip, within the limit on size. Errors call it `name`."""
    check_size(member.file_size, name)
    if member.compress_type not in METHODS:
        raise CardwrightError("This file is zipped by an unusual method.", UNPACK_REMEDY, Place(name))
    try:
        with archive.open(member) as file:
            # No more than the stated size is unpacked, however much there really is.
            return file.read(member.file_size + 1)
    except _ZIP_ERRORS:
        cause = "This file in the zip is damaged or locked with a password."
        raise CardwrightError(cause, UNPACK_REMEDY, Place(name)) from None
