"""Reads SVG path data into an outline that fills a square of side 1."""

from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from spoilers_deck.deck import fields
from spoilers_deck.support.diagnostics import FieldError

# ("move", x, y), ("line", x, y), ("curve", six numbers), ("rect", x, y, w, h) or ("close",).
PathStep = tuple[str, *tuple[float, ...]]

# A curve is measured, and an arc drawn, through this many straight pieces.
_PIECES = 48


def _outline(value: object) -> tuple[PathStep, ...]:
    from svg.path import parse_path

    raw = fields.text(value)
    try:
        segments = list(parse_path(raw))
        steps = [step for segment in segments for step in _steps(segment)]
        points = [each.point(n / _PIECES) for each in segments for n in range(_PIECES + 1)]
    except (ValueError, IndexError, TypeError, AttributeError, ArithmeticError):
        steps, points = [], []
    if len(steps) < 2 or steps[0][0] != "move" or not all(abs(point) < 1e9 for point in points):
        raise FieldError("is not SVG path data", "A triangle is: M0 10 L5 0 L10 10 Z")
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top = min(xs), min(ys)
    width, height = max(xs) - left or 1, max(ys) - top or 1

    def scaled(point: complex) -> tuple[float, float]:
        return (point.real - left) / width, (point.imag - top) / height

    return tuple((name, *(n for point in own for n in scaled(point))) for name, own in steps)


def _steps(segment: Any) -> list[tuple[str, list[complex]]]:
    kind, start, end = type(segment).__name__, segment.start, segment.end
    if kind == "CubicBezier":
        return [("curve", [segment.control1, segment.control2, end])]
    if kind == "QuadraticBezier":
        controls = [(point + 2 * segment.control) / 3 for point in (start, end)]
        return [("curve", [*controls, end])]
    if kind == "Arc":
        return [("line", [segment.point(n / _PIECES)]) for n in range(1, _PIECES + 1)]
    if kind == "Close":
        return [("close", [])]
    return [("move" if kind == "Move" else "line", [end])]


Outline = Annotated[
    tuple[PathStep, ...], PlainValidator(_outline), WithJsonSchema({"type": "string"})
]
