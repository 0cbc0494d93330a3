"""Where a line may end, also in scripts that have no spaces."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Any

import regex

_CLUSTER = regex.compile(r"\X(?:(?<=[\p{ccc=Virama}เ-ไເ-ໄ])(?=\p{L})\X|[ะาๅະາ])*")
_THAI_RUN = regex.compile(r"\p{Thai}+")
_UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
    r"\u3001-\u303f\u30fc\uff01-\uff60]"
)
_NEVER_STARTS = regex.compile(
    r"[\p{Pe}\p{Pf}\p{Line_Break=NS}\p{Line_Break=CJ}\p{Line_Break=CL}.,:;!?%…！？％ๆฯ་។។\xa0 ]"
)
_NEVER_ENDS = regex.compile(r"[\p{Ps}\p{Pi}\xa0]")


def clusters(text: str) -> list[str]:
    """Split text into the smallest pieces that must stay together: letters with their marks."""
    found: list[str] = _CLUSTER.findall(text)
    return found


def break_points(text: str, parts: Sequence[str]) -> list[int]:
    """Return the offsets at which a new line may start. `parts` are the text's clusters."""
    word_starts = _thai_word_starts(text)
    points = []
    for offset, before, after in zip(accumulate(map(len, parts)), parts, parts[1:], strict=False):
        if before in (" ", "\u200b"):
            may_break = after not in " ?!:;»"
        else:
            unspaced = offset in word_starts or _UNSPACED.match(before) or _UNSPACED.match(after)
            may_break = bool(unspaced) and not (
                _NEVER_STARTS.match(after) or _NEVER_ENDS.match(before)
            )
        if may_break:
            points.append(offset)
    return points


def _thai_word_starts(text: str) -> set[int]:
    return {
        start
        for run in _THAI_RUN.finditer(text)
        for start in accumulate(map(len, _thai_parser().parse(run[0])), initial=run.start())
    }


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
