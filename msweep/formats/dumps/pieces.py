"""Collect the bytes of a dump's lines as pieces, and join those into stretches of memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msweep.formats.dumps.memory import Memory
from msweep.formats.errors import BadFileError

_MAX_GAP = 1024  # Pieces that lie more bytes apart belong to different stretches.
_MAX_GAP_BYTES = 1 << 20  # In all the gaps of one stretch.
_MAX_COMPARED = 1 << 20  # In a dump with more bytes, snapshots are not compared.


class DumpPiece(NamedTuple):
    """Bytes that follow each other in a dump."""

    address: int
    data: bytearray
    known: bytearray  # 0 for each byte that the dump shows as `??`.
    word: int = 1  # Bytes to a printed group.

    @property
    def end(self) -> int:
        return self.address + len(self.data)

    #   100f8f0f   as a little-endian word is the bytes 0F 8F 0F 10.
    def little_endian(self) -> DumpPiece:
        data = bytearray(len(self.data))
        for place in range(self.word):
            data[place :: self.word] = self.data[self.word - 1 - place :: self.word]
        return self._replace(data=data)


def append(pieces: list[DumpPiece], address: int, data: bytes, known: bytes = b"", word: int = 1) -> None:
    """Add bytes to `pieces`. They join the last piece if they can, so a long dump takes little memory."""
    if not pieces or pieces[-1].end != address or pieces[-1].word != word:
        pieces.append(DumpPiece(address, bytearray(), bytearray(), word))
    pieces[-1].data.extend(data)
    pieces[-1].known.extend(known or b"\1" * len(data))


class Allowance:
    """A few characters can stand for gigabytes, so a dump's repeats are counted against a limit."""

    def __init__(self, what: str, limit: int = 16 << 20) -> None:
        self._left = limit
        self._refusal = f"the dump's {what} stand for more than {limit >> 20} MiB"

    def spend(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise BadFileError(f"{self._refusal}: inspect the raw file instead")


#   01005360  10 0F 8F 0F
#   01005360  10 41 8F 0F     The address comes again with other bytes, so a new snapshot begins.
def snapshots(pieces: list[DumpPiece]) -> list[list[DumpPiece]]:
    """Split the pieces into groups that each show the memory at one moment."""
    passes: list[list[DumpPiece]] = []
    for piece in pieces:
        if not passes or piece.address < passes[-1][-1].end:
            passes.append([])
        passes[-1].append(piece)
    if len(passes) < 2 or sum(len(piece.data) for piece in pieces) > _MAX_COMPARED:
        return passes
    joined: list[list[DumpPiece]] = []
    seen: dict[int, int] = {}
    for one in passes:
        given = {start + i: byte for start, data, known, _ in one for i, byte in enumerate(data) if known[i]}
        if not joined or any(seen.get(address, byte) != byte for address, byte in given.items()):
            joined.append([])
            seen = {}
        joined[-1] += one
        seen.update(given)
    return joined


#   01005360  10 0F 8F 0F
#   010053A0  10 0F 0F 0F     The gap is short, so both lines are in one stretch, with unknown bytes between.
def stretches(pieces: list[DumpPiece]) -> Iterator[Memory]:
    """Join pieces that lie close together. Relative addresses such as `$-20` are shifted to begin at 0."""
    pieces = sorted(pieces)
    shift = max(0, -pieces[0].address)
    start, filled, data, known = pieces[0].address, 0, bytearray(), bytearray()
    for piece in pieces:
        gap = max(0, piece.address - start - len(data))
        filled += gap
        if gap > _MAX_GAP or filled > _MAX_GAP_BYTES:
            yield Memory(data, start + shift, known)
            start, filled, gap, data, known = piece.address, 0, 0, bytearray(), bytearray()
        for whole, part in ((data, piece.data), (known, piece.known)):
            whole += bytes(gap)
            whole[piece.address - start : piece.end - start] = part
    yield Memory(data, start + shift, known)
