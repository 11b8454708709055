"""Say why a guess is the best, or the safest."""

from msweep.dialog.advice.naming import amount, cells_in, coordinates
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at
from msweep.solver.guess import Guess, Merit
from msweep.solver.masks import around, mask_at, mask_of, members, union
from msweep.solver.odds import Odds, percent
from msweep.solver.position import DIGITS
from msweep.text import counted


def why_best(guess: Guess, odds: Odds) -> str:
    """Return a sentence of one line about "it", to follow one that names the cell and its risk."""
    least, prospect = min(filter(None, odds.chances.values())), percent(guess.prospect)
    if guess.merit is Merit.ENDGAME:
        return f"With best play it wins {prospect}% of the time, and no cell wins more."
    if guess.merit is Merit.TOSS:
        return "No number can tell it from its twin, so waiting gains nothing."
    if percent(least) < percent(odds.chances[guess.cell]):
        return f"The safest cell has {percent(least)}%, but does less for the next move."
    safety = "None is safer" if least == odds.chances[guess.cell] else "None is much safer"
    if guess.merit is Merit.SAFEST:
        return f"{safety}." if odds.exact else "None looks safer."
    if not prospect:
        return f"{safety}, and it leaves the best next guess."
    return f"{safety}, and a safe move follows {prospect}% of the time."


def why_safest(odds: Odds, cell: int) -> Remark:
    """Say where the low risk of "it" comes from, to follow a sentence that names the least risky cell."""
    position, chances = odds.position, odds.chances
    numbered, doubtful = mask_of(position.lanes(DIGITS)), mask_at(i for i in chances if 0 < chances[i] < 1)
    if not (numbers := members(around(cell) & numbered)):
        inland = members(doubtful & ~union(map(around, members(numbered))))
        mines = round(sum(chances[index] for index in inland))
        share = f"about {counted(mines, 'mine')}" if mines else "less than one mine"
        text = f"Away from the numbers, {counted(len(inland), 'cell')} can expect {share}."
        return Remark(text, guess=cell_at(cell))

    def likelier(number: int) -> int:
        return mask_at(
            index for index in members(around(number) & doubtful) if chances[index] > chances[cell]
        )

    number = min(numbers, key=lambda each: likelier(each).bit_count())
    cells = around(number) & doubtful
    mines = round(sum(chances[index] for index in members(cells)))
    names = position.name_of(number).capitalize(), f"This {position.number_at(number)}"
    if shaded := likelier(number):
        most = percent(max(chances[index] for index in members(shaded)))
        is_one = shaded.bit_count() == 1
        places = (
            "one of " * (not is_one) + coordinates(cells_in(shaded)),
            "the shaded cell" + "s" * (not is_one),
        )
        text, pointing = (
            f"{name} more likely has a mine in {place}, at {'up to ' * (not is_one)}{most}%."
            for name, place in zip(names, places, strict=True)
        )
    else:
        shaded = cells
        spread = f"spreads {amount(mines, 'mine')} evenly over {amount(cells.bit_count(), 'cell')}"
        text, pointing = (f"{name} {spread}." for name in names)
    return Remark(text, (cell_at(number),), guess=cell_at(cell), pointing=pointing, shaded=cells_in(shaded))
