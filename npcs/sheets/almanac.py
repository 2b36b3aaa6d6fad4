"""A world's own names for its days and months. Days are still counted from 1."""

import re
from functools import cached_property
from typing import Annotated

from attrs import field, frozen

from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import Between, folded

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKDAYS_IN_FULL = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DATE = re.compile(r"(\d{1,4})(?:st|nd|rd|th)? (?:of )?(.+?)(?: (\d{1,6}))?")


@frozen
class Almanac:
    days: tuple[str, ...] = ()
    """Of the week."""
    months: dict[str, Annotated[int, Between(1, 1000)]] = field(factory=dict)
    """How many days each has."""
    starts: str = ""
    """What day 1 is: a weekday, a date or both, as in `Friday 3 April 1625`."""

    def __attrs_post_init__(self) -> None:
        _ = self._first

    def weekday(self, day: int) -> str:
        names = self.days or WEEKDAYS
        return names[(self._first[0] + day - 1) % len(names)]

    def date(self, day: int, briefly: bool = False) -> str:
        """`Friday, 3 April 1625`, or as much of that as the world has named. It may be nothing."""
        parts = [self.weekday(day)] if self.days and not briefly else []
        if self.months:
            _, offset, year = self._first
            years, left = divmod(offset + day - 1, sum(self.months.values()))
            for month, length in self.months.items():
                if left < length:
                    parts.append(
                        f"{left + 1} {month}" + (f" {year + years}" if year and not briefly else "")
                    )
                    break
                left -= length
        return ", ".join(parts)

    def day(self, day: int, last: int = 0) -> str:
        """`day 3`, or `days 3 to 9`, with the world's own names after it if it has any."""
        days = [day, last] if last > day else [day]
        counted = f"days {day} to {last}" if last > day else f"day {day}"
        is_named = self.days or self.months
        return f"{counted} ({' to '.join(map(self.date, days))})" if is_named else counted

    @cached_property
    def _first(self) -> tuple[int, int, int]:
        """Day 1's place in the week and in the year, and that year if it has a number."""
        text, weekday = _plain(self.starts), 0
        names = self.days or (*WEEKDAYS, *_WEEKDAYS_IN_FULL)
        for place, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
            if f"{text} ".startswith(f"{_plain(name)} "):
                text, weekday = text[len(_plain(name)) :].strip(), place
                break
        if not text:
            return weekday, 0, 0
        if not (self.months and (found := _DATE.fullmatch(text))):
            example = " ".join([*self.days[:1], *(f"1 {each}" for each in [*self.months][:1])])
            mend = f"Write it like {example}." if example else "Name the days or months first."
            raise SuasionError(f"{quoted(self.starts)} is no day of this calendar. {mend}")
        number, offset = int(found[1]), 0
        for month, length in self.months.items():
            if _plain(month) == found[2]:
                if not 1 <= number <= length:
                    raise SuasionError(f"{month} has no day {number}. Start on 1 to {length}.")
                return weekday, offset + number - 1, int(found[3] or 0)
            offset += length
        raise unknown("month", found[2], list(self.months))


def _plain(text: str) -> str:
    return " ".join(folded(text).replace(",", " ").split())
