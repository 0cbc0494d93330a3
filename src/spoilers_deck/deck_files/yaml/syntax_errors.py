"""Explains what stopped the YAML parser, in words that a writer can act on."""

import re

from spoilers_deck.deck_files.tree import CODE_FENCE

# An offset, a message and a hint.
Explanation = tuple[int, str, str]

_INDENTATION = (
    "This line does not line up with the lines around it.",
    "Indent it with spaces, as far as the other lines of its kind. Fields of one card start in "
    "the same column, and so do the dashes of one list.",
)
# What a wrong line looks like, what is wrong with it, and how to fix it.
_COMMON_MISTAKES = (
    (r" *\t", "This line is indented with a tab.", "Indent with spaces instead."),
    (
        r" *-? *[\xa0\u2000-\u200a\u202f\u3000]",
        "This line is indented with a non-breaking or wide space, as copied from a web page.",
        "Type the indentation again with ordinary spaces.",
    ),
    (
        r" *(?:- +)?([a-z_]+):[\xa0\u2000-\u200a\u202f\u3000]",
        "The space after `{0}:` is a non-breaking or wide one, as copied from a web page.",
        "Type an ordinary space in its place.",
    ),
    (r".*[{,] *(\w+):\w", "The colon after `{0}` needs a space after it.", "Write `{0}: `."),
    (r"```", *CODE_FENCE),
    (r" *[–—•*·] ", "This item starts with a long dash or a bullet.", "Start it with `- `."),
    (r" *-[^\s-]", "The dash at the start of this line needs a space after it.", "Write `- `."),
    (
        r" *(?:- +)?([a-z_]+):[^\s/]",
        "The colon after `{0}` needs a space after it.",
        "Write `{0}: ` and then the value.",
    ),
    (
        r" *(?:- +)?([a-z_]+) *[=;：]",
        "`{0}` needs an ordinary colon after it.",
        "Write `{0}: ` and then the value.",
    ),
    (r"(?:<{7}|={7}|>{7})", "This line was left by a merge conflict.", "Resolve the conflict."),
)


def explain(
    text: str, offset: int, context_offset: int | None, cause: str, names: frozenset[str]
) -> Explanation:
    """Describe the mistake that stopped the parser.

    `offset` is where the parser gave up, and `context_offset` is where it began that value.
    """
    if "expected ':'" in cause and context_offset is not None:
        offset = context_offset
    offset = min(offset, len(text.rstrip()))
    start = text.rfind("\n", 0, offset) + 1
    starts = [start]
    if "mapping values" in cause and start:
        # A line with no colon runs on into the next, and only there does the parser notice.
        starts.append(text.rfind("\n", 0, start - 1) + 1)
    for line_start in starts:
        if mistake := _common_mistake(
            text[line_start : line_start + 300].partition("\n")[0], line_start, names
        ):
            return mistake
    if "flow" in cause or "expected ','" in cause:
        message = "The brackets, commas or quotation marks here do not pair up."
        return (offset, message, "Put text that holds a comma or a bracket in quotes.")
    if "quoted" in cause:
        return (context_offset or offset, "This quotation is not closed.", "End it with a quote.")
    if "expected ':'" in cause:
        hint = "Start it with `- ` or a field's name, or indent it further to go on with the text."
        return (offset, "This line is neither a field nor an item of a list.", hint)
    line = text[start : start + 300]
    indented = start + len(line) - len(line.lstrip(" "))
    if offset > indented and not re.match(r" *(?:- +)?[\w\"']+ *:\s", line[: offset - start + 2]):
        return (offset, "This character is not allowed here.", "Put the whole value in quotes.")
    if re.match(r" *(?:- +)?\w+: +\S", line[: offset - start]):
        return (offset, "This value cannot be read without quotes.", "Put all of it in quotes.")
    return (indented, *_INDENTATION)


def _common_mistake(line: str, start: int, names: frozenset[str]) -> Explanation | None:
    indented = start + len(line) - len(line.lstrip(" "))
    for pattern, message, hint in _COMMON_MISTAKES:
        if mistake := re.match(pattern, line):
            return (indented, message.format(*mistake.groups()), hint.format(*mistake.groups()))
    bare = re.match(r" *(?:- +)?([a-z_]+)(?: +[^\s:]|\s*$)", line)
    if bare and bare[1] in names:
        return (indented, f"`{bare[1]}` needs a colon after it.", f"Write `{bare[1]}:`.")
    return None
