"""A number as a spreadsheet displays it: 007, 50% or 8 1/2. Separators are the English ones."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

LITERAL = r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]'
# The formats that a file names only by number, as Excel shows them in English. The others, such
# as East Asian dates, depend on the country of the computer that opens the file.
BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "m/d/yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yyyy h:mm",
    **dict.fromkeys((27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58), "yyyy-mm-dd"),
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}

_LONGEST_CODE = 255
_SECTION = re.compile(rf"((?:{LITERAL}|[^;])*+);")
_TOKEN = re.compile(rf"{LITERAL}|General|E[-+][0#]+|.", re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_OTHER_DIGITS = re.compile(r"\[(DBNum|NatNum|\$[^\]-]*-[0-9A-F]{7,8}\])", re.IGNORECASE)
_FRACTION = re.compile(r"(?:([#0?]+) +)?[?#0]+ ?/ ?([?#0]{1,5}|[1-9][0-9]{0,5})")
_DIGITS = ("0", "#", "?")


class UnknownFormatError(Exception):
    """The number cannot be displayed exactly as a spreadsheet would."""


def displayed(value: float, code: str | None) -> str:
    """Return a number as a spreadsheet shows it in this format."""
    if code == "General":
        return f"{value + 0:.15g}".upper()
    if code is None or not abs(value) < 1e60:
        raise UnknownFormatError
    section, needs_sign = section_for(value, code)
    tokens, size = _TOKEN.findall(section), abs(value)
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        number = displayed(size, "General")
        shown = [
            number if token.lower() in ("general", "@") else literal(token) for token in tokens
        ]
        return ("-" if needs_sign and number in shown else "") + "".join(shown).strip()
    first, last = places[0], places[-1] + 1
    if tokens[first - 1 : first] == ["."]:
        first -= 1
    if "/" in tokens[first : last + 1]:
        while last < len(tokens) and (tokens[last] == "/" or tokens[last].isdigit()):
            last += 1
        number = _as_fraction(size, "".join(map(literal, tokens[first:last])))
    else:
        while last < len(tokens) and (tokens[last] in ",." or _is_exponent(tokens[last])):
            last += 1
        number = _as_digits(Decimal(f"{size:.15g}") * 100 ** tokens.count("%"), tokens[first:last])
    sign = "-" if needs_sign and re.search("[1-9]", number) else ""
    pieces = [*map(literal, tokens[:first]), number, *map(literal, tokens[last:])]
    return sign + "".join(pieces).strip()


def displayed_text(text: str, code: str | None) -> str:
    """Return text as it is shown in a format that adds words to it, such as `"Dr. "@`."""
    if not code or code == "@" or "@" not in code or len(code) > _LONGEST_CODE:
        return text
    tokens = _TOKEN.findall(_SECTION.findall(f"{code};")[-1])
    if tokens.count("@") != 1:
        return text
    return "".join(text if token == "@" else literal(token) for token in tokens)


def section_for(value: float, code: str) -> tuple[str, bool]:
    """Return the part of a format that applies to a number, and whether it needs a minus sign."""
    if len(code) > _LONGEST_CODE or _OTHER_DIGITS.search(code):
        raise UnknownFormatError
    sections = _SECTION.findall(f"{code};")[:3]
    if len(sections) > 1 and "@" in _TOKEN.findall(sections[-1]):
        sections.pop()
    conditions = [_CONDITION.search(section) for section in sections]
    if not any(conditions):
        if value < 0 and len(sections) > 1:
            return sections[1], False
        return sections[2 if value == 0 and len(sections) > 2 else 0], value < 0
    # Programs disagree about the sign under a condition.
    if value >= 0 and conditions[0]:
        for section, condition in zip(sections, conditions, strict=True):
            if condition and _COMPARISONS[condition[1]](value, float(condition[2])):
                return section, False
        if not conditions[-1]:
            return sections[-1], False
    raise UnknownFormatError


def literal(token: str) -> str:
    """Return what a part of a format shows that is not a digit."""
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _is_exponent(token: str) -> bool:
    return token[:2].upper() in ("E+", "E-")


def _as_digits(number: Decimal, pattern: list[str]) -> str:
    if _is_exponent(pattern[-1]):
        return _with_exponent(number, pattern[:-1], pattern[-1])
    while pattern[-1] == ",":
        number, pattern = number / 1000, pattern[:-1]
    point = pattern.index(".") if "." in pattern else len(pattern)
    whole_pattern, decimals = pattern[:point], pattern[point + 1 :]
    if any(token not in _DIGITS for token in decimals):
        raise UnknownFormatError
    with localcontext(prec=400):
        rounded = number.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    if "," not in whole_pattern:
        whole = _fill_pattern(whole, whole_pattern)
    elif all(token in (*_DIGITS, ",") for token in whole_pattern):
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    else:
        raise UnknownFormatError
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{whole}.{fraction}" if point < len(pattern) else whole


def _with_exponent(number: Decimal, pattern: list[str], exponent: str) -> str:
    if pattern[0] not in _DIGITS or pattern[1:2] not in ([], ["."]):
        raise UnknownFormatError
    power = number.adjusted() if number else 0
    if _as_digits(number.scaleb(-power), pattern).startswith("10"):
        power += 1
    sign = "-" if power < 0 else exponent[1].strip("-")
    digits = _as_digits(number.scaleb(-power), pattern)
    return f"{digits}{exponent[0]}{sign}{abs(power):0{exponent.count('0')}}"


def _fill_pattern(digits: str, pattern: list[str]) -> str:
    """Set digits from the right among a pattern's own signs, as in 000-0000."""
    remaining, shown = list(digits), []
    for token in reversed(pattern):
        if token not in _DIGITS:
            shown.append(literal(token))
        elif remaining:
            shown.append(remaining.pop())
    return "".join([*remaining, *reversed(shown)])


def _as_fraction(size: float, pattern: str) -> str:
    parts = _FRACTION.fullmatch(pattern)
    if not parts:
        raise UnknownFormatError
    whole_pattern, under = parts.groups()
    whole = int(size) if whole_pattern else 0
    if under[0] in _DIGITS:
        nearest = Fraction(size - whole).limit_denominator(10 ** len(under) - 1)
        over, below = nearest.as_integer_ratio()
    else:
        over, below = math.floor((size - whole) * int(under) + 0.5), int(under)
    if whole_pattern and over in (0, below):
        return str(whole + bool(over))
    return f"{whole} {over}/{below}" if whole or "0" in (whole_pattern or "") else f"{over}/{below}"
