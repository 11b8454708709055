"""Runs of bytes from the lines of a dump, and the stretches of memory that they add up to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msweep.formats.dumps.memory import Memory
from msweep.formats.errors import BadFileError

_MAX_GAP = 1024  # lines further apart than this are in different stretches of memory
_MAX_FILLED = 1 << 20  # the gaps in one stretch, together
_MAX_COMPARED = 1 << 20


class Piece(NamedTuple):
    address: int
    data: bytearray
    known: bytearray  # 0 for a byte that the dump lacks
    word: int = 1  # the bytes in a group of digits, which may have to be turned round

    @property
    def end(self) -> int:
        return self.address + len(self.data)

    def little_endian(self) -> Piece:
        if self.word == 1:
            return self
        data = bytearray(len(self.data))
        for place in range(self.word):
            data[place :: self.word] = self.data[self.word - 1 - place :: self.word]
        return self._replace(data=data)


def append(pieces: list[Piece], address: int, data: bytes, known: bytes = b"", word: int = 1) -> None:
    """Bytes that follow on from the last piece join it, so that a long dump takes little memory."""
    if not pieces or pieces[-1].end != address or pieces[-1].word != word:
        pieces.append(Piece(address, bytearray(), bytearray(), word))
    pieces[-1].data.extend(data)
    pieces[-1].known.extend(known or b"\1" * len(data))


class Allowance:
    """Keeps a few characters that stand for many bytes from filling the memory."""

    def __init__(self, what: str, limit: int) -> None:
        self._what = what
        self._limit = self._left = limit

    def spend(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise BadFileError(
                f"the dump's {self._what} stand for more than {self._limit >> 20} MiB: "
                "inspect the raw file instead"
            )


def snapshots(pieces: list[Piece]) -> list[list[Piece]]:
    """Split where the addresses start again and the bytes differ from those given before."""
    passes: list[list[Piece]] = []
    end = 0
    for piece in pieces:
        if not passes or piece.address < end:
            passes.append([])
        passes[-1].append(piece)
        end = piece.end
    if len(passes) < 2 or sum(len(piece.data) for piece in pieces) > _MAX_COMPARED:
        return passes
    joined: list[list[Piece]] = []
    seen: dict[int, int] = {}
    for one in passes:
        given = {start + i: byte for start, data, known, _ in one for i, byte in enumerate(data) if known[i]}
        if not joined or any(seen.get(address, byte) != byte for address, byte in given.items()):
            joined.append([])
            seen = {}
        joined[-1] += one
        seen.update(given)
    return joined


def stretches(pieces: list[Piece]) -> Iterator[Memory]:
    """Addresses relative to a place inside the dump count from its lowest."""
    shift = max(0, -min((piece.address for piece in pieces), default=0))
    start, filled, data, known = 0, 0, bytearray(), bytearray()
    for piece in sorted(pieces):
        gap = max(0, piece.address - start - len(data))
        filled += gap
        if not data or gap > _MAX_GAP or filled > _MAX_FILLED:
            if data:
                yield _memory(data, start + shift, known)
            start, filled, gap, data, known = piece.address, 0, 0, bytearray(), bytearray()
        offset = piece.address - start
        for whole, part in ((data, piece.data), (known, piece.known)):
            whole += bytes(gap)
            whole[offset : offset + len(part)] = part
    if data:
        yield _memory(data, start + shift, known)


def _memory(data: bytearray, address: int, known: bytearray) -> Memory:
    return Memory(data, address, bytes(known) if 0 in known else None)
