"""A cell's value as a spreadsheet displays it: 007, 50%, 3:10 or 11-Sep. Names are in English."""

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

Moment = dt.datetime | dt.date | dt.time | dt.timedelta

_LITERAL = r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])*")
_NUMBER_TOKEN = re.compile(rf"{_LITERAL}|General|E[-+]0+|.", re.IGNORECASE | re.DOTALL)
_TIME_TOKEN = re.compile(
    rf"\[(?:h+|m+|s+)\]|{_LITERAL}|AM/PM|A/P|y+|m+|d+|h+|s+|\.0+|.", re.IGNORECASE | re.DOTALL
)
_FRACTION = re.compile(r"([#0]+ +)?[?#0]+/(\?+|\d+)")
# The file says only "the usual short date"; Excel in English shows these.
_SHORT_DATES = {"mm-dd-yy": "m/d/yyyy", "m/d/yy h:mm": "m/d/yyyy h:mm"}
_DAY_ZERO = dt.datetime(1899, 12, 31)
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def displayed_number(value: float, code: str) -> str:
    """Return a number as a spreadsheet shows it in this format."""
    sections = [section for section in _SECTION.findall(code) if section] or ["General"]
    has_own_sign = value < 0 and len(sections) > 1 and "@" not in sections[1]
    section = sections[1 if has_own_sign else 2 if value == 0 and len(sections) > 2 else 0]
    sign = "-" if value < 0 and not has_own_sign else ""
    size = abs(value)
    if fraction := _FRACTION.fullmatch(section.replace("\\ ", " ").replace('" "', " ")):
        return sign + _as_fraction(size, bool(fraction[1]), fraction[2])
    tokens = _NUMBER_TOKEN.findall(section)
    places = [index for index, token in enumerate(tokens) if token in ("0", "#", "?")]
    if not places or size >= 1e60:
        general = f"{size:.15g}".upper()
        shown = (
            general if token.lower() in ("general", "@") else _literal(token) for token in tokens
        )
        return general if places else (sign + "".join(shown)).strip()
    first, last = places[0] - (tokens[places[0] - 1] == "."), places[-1] + 1
    number = Decimal(f"{size:.15g}") * 100 ** tokens.count("%")
    digits = _digits(number, tokens[first:last], tokens[last:])
    after = [
        token for token in tokens[last:] if token != "," and token[:2].upper() not in ("E+", "E-")
    ]
    return (sign + "".join([*map(_literal, tokens[:first]), digits, *map(_literal, after)])).strip()


def _digits(number: Decimal, pattern: list[str], after: list[str]) -> str:
    point = pattern.index(".") if "." in pattern else len(pattern)
    whole_pattern, decimals = pattern[:point], [t for t in pattern[point + 1 :] if t in "0#?"]
    if after and after[0][:2].upper() in ("E+", "E-"):
        return f"{float(number):.{len(decimals)}E}"
    for token in after:
        if token != ",":
            break
        number /= 1000
    with localcontext(prec=400):
        rounded = number.quantize(Decimal(1).scaleb(-len(decimals[:99])), ROUND_HALF_UP)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    if "," in whole_pattern:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    else:
        whole = _fill_pattern(whole, whole_pattern)
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{whole}.{fraction}" if point < len(pattern) else whole


def _fill_pattern(digits: str, pattern: list[str]) -> str:
    """Digits set from the right among a pattern's own signs, as in 000-0000."""
    remaining, shown = list(digits), []
    for token in reversed(pattern):
        shown.append((remaining.pop() if remaining else "") if token in "0#?" else _literal(token))
    return "".join([*remaining, *reversed(shown)])


def _as_fraction(size: float, is_mixed: bool, under: str) -> str:
    whole = int(size) if is_mixed else 0
    if under.isdigit():
        over, below = round((size - whole) * int(under)), int(under)
    else:
        over, below = (
            Fraction(size - whole).limit_denominator(10 ** len(under) - 1).as_integer_ratio()
        )
    if is_mixed and over in (0, below):
        return str(whole + bool(over))
    return f"{whole} {over}/{below}" if whole else f"{over}/{below}"


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def shows_a_date(code: str) -> bool:
    bare = re.sub(_LITERAL, "", code).lower()
    return bool(re.search("[dy]|mmm", bare))


def displayed_moment(value: Moment, code: str) -> str:
    """Return a date, time or duration as a spreadsheet shows it in this format."""
    section = _SECTION.findall(_SHORT_DATES.get(code, code))[0]
    tokens = _TIME_TOKEN.findall("yyyy-mm-dd" if section.lower() == "general" else section)
    moment = _as_datetime(value)
    if not any(token.startswith(".0") for token in tokens):
        moment = (moment + dt.timedelta(seconds=0.5)).replace(microsecond=0)
    units = [(index, t.lower().strip("[]")[0]) for index, t in enumerate(tokens) if _is_unit(t)]
    # An `m` is minutes after hours or before seconds, and otherwise the month.
    letters = " " + "".join(letter for _, letter in units) + " "
    minutes = {
        index for n, (index, _) in enumerate(units) if letters[n] == "h" or letters[n + 2] == "s"
    }
    is_twelve_hour = any(token.upper() in ("AM/PM", "A/P") for token in tokens)
    return "".join(
        _time_part(token, moment, index in minutes, is_twelve_hour)
        for index, token in enumerate(tokens)
    ).strip()


def _is_unit(token: str) -> bool:
    return bool(re.fullmatch(r"\[?(y+|m+|d+|h+|s+)\]?", token, re.IGNORECASE))


def _as_datetime(value: Moment) -> dt.datetime:
    if isinstance(value, dt.timedelta):
        return _DAY_ZERO + value
    if isinstance(value, dt.time):
        return dt.datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, dt.datetime) else dt.datetime.combine(value, dt.time())


def _time_part(token: str, moment: dt.datetime, is_minutes: bool, is_twelve_hour: bool) -> str:
    name = token.lower()
    if name in ("am/pm", "a/p"):
        return token.split("/")[moment.hour >= 12]
    if name.startswith(".0"):
        return f".{moment.microsecond:06}"[: len(name)]
    if not _is_unit(token):
        return _literal(token)
    if name[0] == "[":
        seconds = int((moment - _DAY_ZERO).total_seconds())
        return f"{seconds // {'h': 3600, 'm': 60, 's': 1}[name[1]]:0{len(name) - 2}}"
    if name[0] == "y":
        return f"{moment.year}" if len(name) > 2 else f"{moment.year % 100:02}"
    if len(name) > 2 and name[0] in "md":
        names, index = (
            (_MONTHS, moment.month - 1) if name[0] == "m" else (_WEEKDAYS, moment.weekday())
        )
        return names.split()[index][: {3: 3, 5: 1}.get(len(name))]
    number = {
        "d": moment.day,
        "m": moment.minute if is_minutes else moment.month,
        "h": (moment.hour - 1) % 12 + 1 if is_twelve_hour else moment.hour,
        "s": moment.second,
    }[name[0]]
    return f"{number:0{min(len(name), 2)}}"
