"""What a move wrote, in words."""

from msweep.engine.cells import MINE, OPEN, cell_at
from msweep.engine.moves import WITHOUT_CELL, Action, Effect, Move, Outcome, State
from msweep.inspector.snapshot import Snapshot, Write
from msweep.text import counted


def hex_byte(byte: int | None) -> str:
    return "??" if byte is None else f"{byte:02X}"


def story(snapshot: Snapshot) -> str:
    """Say what brought the bytes to where they are, as in "flag (7, 4) sets 0x01 in 1 byte"."""
    progress = snapshot.progress
    if progress is None:
        return f"{counted(len(snapshot.old_bytes), 'byte')} changed"
    if progress.move is None or progress.outcome is None:
        mines = "the mines are laid already" if snapshot.finding.placed else "no mine is dealt yet"
        return f"before the first move, {mines}"
    move = progress.move
    name = move.action.value if move.action in WITHOUT_CELL else f"{move.action.value} ({move.x}, {move.y})"
    ending = ", and wins" if progress.state is State.WON else ""
    return f"{name} {_deed(snapshot, move, progress.outcome)}{ending}"


def transition(snapshot: Snapshot, write: Write) -> str:
    """Name the two values of a write, as in "covered -> open"."""
    old, new = (snapshot.kind_of(byte, write.offsets[0]).value for byte in (write.old, write.new))
    return new if old == new else f"{old} -> {new}"


def _deed(snapshot: Snapshot, move: Move, outcome: Outcome) -> str:
    effect, changed = outcome.effect, counted(len(snapshot.old_bytes), "byte")
    if not snapshot.old_bytes:
        return (
            "writes nothing: the game's state is not in the field"
            if effect is Effect.GAVE_UP
            else "writes nothing"
        )
    if effect is Effect.OPENED:
        return _opening(snapshot, move, outcome)
    if effect is Effect.REWOUND:
        return "sets off a rewind: its 5x5 is covered and shuffled"
    if effect is Effect.EXPLODED:
        mine = f"the mine at {outcome.cell}" if move.action is Action.CHORD else "a mine"
        return f"hits {mine}, and sets its 0x40"
    if effect is Effect.UNDONE:
        mark = ", and puts its mark back" if snapshot.writes[0].new != MINE else ""
        return f"clears 0x40 on the mine at {outcome.cell}{mark}"
    # Opening a flagged cell takes its flag off.
    bit = "0x02" if move.action is Action.QUESTION else "0x01"
    return f"{'sets' if effect is Effect.MARKED else 'clears'} {bit} in {changed}"


def _opening(snapshot: Snapshot, move: Move, outcome: Outcome) -> str:
    sets = f"sets 0x{OPEN:02X} in {counted(outcome.changed, 'byte')}"
    cascade = "its cascade " if move.action is Action.OPEN and outcome.changed > 1 else ""
    if outcome.dealt:
        return f"deals the mines, and {cascade}{sets}"
    for write in snapshot.writes:
        if (write.new or 0) & MINE:
            return f"moves its mine to {cell_at(write.offsets[0])}, and {sets}"
    return f"starts a cascade that {sets}" if cascade else sets
