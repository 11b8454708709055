"""Lay the daily boards out as a calendar, and word their results."""

from calendar import Calendar, month_name, monthrange
from datetime import date

from msweep.dialog.game.daily import today
from msweep.dialog.history.words import time_text
from msweep.storage.dailies import DailyResult, Days, run_of_days
from msweep.text import counted, printable

FIRST_DAY = date(1970, 1, 1)
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def weeks_of(day: date) -> list[list[date | None]]:
    """Return the weeks of the day's month, from Monday to Sunday. A day of another month is None."""
    weeks = Calendar().monthdayscalendar(day.year, day.month)
    return [[day.replace(day=number) if number else None for number in week] for week in weeks]


def months_on(day: date, months: int) -> date:
    """Return the same day of another month, or that month's last day if it is too short."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def month_title(day: date) -> str:
    return f"{month_name[day.month]} {day.year}"


def day_figures(days: Days) -> dict[str, str]:
    return {
        "run of days": counted(run_of_days(days, today()), "day"),
        "days won": str(sum(results[0].won for results in days.values() if results)),
        "days played": str(len(days)),
    }


def outcome(result: DailyResult) -> str:
    return f"{'won' if result.won else 'lost'}, {time_text(result.time_ms)}"


def month_lines(days: Days, chosen: date) -> list[str]:
    """Draw the month of the chosen day in ASCII, and give that day's results under it."""

    def cell(day: date | None) -> str:
        results = days.get(day.isoformat()) if day else None
        return f"{day.day if day else '':>2}{('W' if results[0].won else 'x') if results else ' '}"

    results = [
        f"{printable(each.level)} {outcome(each)}{'' if each.first_try else ', on a retry'}"
        for each in days.get(chosen.isoformat(), [])
    ]
    return [
        ", ".join(f"{label}: {value}" for label, value in day_figures(days).items()),
        "",
        f"{month_title(chosen)} (W won, x lost)",
        "  ".join(WEEKDAYS),
        *("  ".join(map(cell, week)) for week in weeks_of(chosen)),
        "",
        *(f"{chosen}: {result}" for result in results or ["not played"]),
    ]
