"""Signs a PDF, PNG or HTML file with a checksum, which shows that it is ours and is unchanged."""

import re
import zlib

PDF_START, PNG_START = b"%PDF-", b"\x89PNG"
PNG_END_BYTES = 12
# Some programs keep the words when they save a changed file, which is why there is a checksum.
SIGNATURE = re.compile(rb"Made by cardwright \(([0-9a-f]{8})\)")


def sign(data: bytes) -> bytes:
    """Add a signature near the end of a file, where nothing shows it."""
    comment = _make_comment(data, b"Made by cardwright (%08x)" % zlib.crc32(data))
    position = _find_position(data)
    return data[:position] + comment + data[position:]


def is_intact(data: bytes) -> bool:
    """Tell whether a file is just as `sign` left it."""
    signatures = list(SIGNATURE.finditer(data))
    if not signatures:
        return False
    before, _, after = data.rpartition(_make_comment(data, signatures[-1][0]))
    return sign(before + after) == data


def _make_comment(data: bytes, text: bytes) -> bytes:
    if data.startswith(PDF_START):
        return b"% " + text + b"\n"
    if data.startswith(PNG_START):
        content = b"Software\0" + text
        return len(content).to_bytes(4) + b"tEXt" + content + zlib.crc32(b"tEXt" + content).to_bytes(4)
    return b"\n<!-- " + text + b" -->\n"


def _find_position(data: bytes) -> int:
    if data.startswith(PDF_START):
        # After every object, so that no offset moves.
        return data.rfind(b"startxref")
    if data.startswith(PNG_START):
        return len(data) - PNG_END_BYTES
    return len(data)
