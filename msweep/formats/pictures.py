"""Recognise a screenshot or a screen recording, so as to say what to do instead."""

import re

from msweep.formats.errors import BadFileError

_SIGNATURES = {
    "a PNG picture": rb"\x89PNG\r\n",
    "a JPEG picture": rb"\xff\xd8\xff[\xc0-\xfe]",
    "a GIF picture": rb"GIF8[79]a",
    "a BMP picture": rb"BM.{4}\0{4}.{4}[\x0c-\x7c]\0\0\0",
    "a WebP picture": rb"RIFF.{4}WEBP",
    "a TIFF picture": rb"II\*\0|MM\0\*",
    "a HEIC or AVIF picture": rb".{4}ftyp(?:hei[cx]|mif1|avif)",
    "a video": rb"\0\0\0.ftyp|\x1a\x45\xdf\xa3",
}


def refuse_picture(data: bytes) -> None:
    """Pixels can form a ring of 0x10 bytes by chance, so a picture must never be searched as a dump."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise BadFileError(
                f"this is {kind}, and msweep cannot read a board from one: "
                "run 'msweep analyse' with no file, and type the position in"
            )
