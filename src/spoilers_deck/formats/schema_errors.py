"""Tells in a writer's words where a tree does not match its model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError

from spoilers_deck.diagnostics import Problem, UnreadableError, listed, nearest
from spoilers_deck.formats.tree import UNREADABLE, Document, Route
from spoilers_deck.game.referee import LETTERS
from spoilers_deck.model.fields import FieldError, Format

_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True)
class Wording:
    """What one kind of file is called, and an example or a word of advice for its fields."""

    kind: str
    start: str
    examples: Mapping[str, str]
    misplaced: Mapping[str, str]


def require_fields(document: Document, wording: Wording) -> None:
    """Refuse a file that is empty, is of another kind, or comes from a later version."""
    root = document.root
    if not isinstance(root, dict):
        message = f"This does not look like a {wording.kind}." if root else "The file is empty."
        hint = f"A {wording.kind} starts with {wording.start}."
        raise UnreadableError(document.problem((), "schema", message, hint))
    if str(root.get("format", 1)) != "1":
        try:
            TypeAdapter(Format).validate_python(root["format"])
        except ValidationError as error:
            fault = error.errors()[0]["ctx"]["error"]
            problem = document.problem(("format",), "schema", f"`format` {fault}.", fault.hint)
            raise UnreadableError(problem) from None


def fit(model: type[_Model], document: Document, wording: Wording) -> _Model | None:
    """The whole document as a model. What is wrong goes to the document's problems."""
    require_fields(document, wording)
    try:
        return model.model_validate(document.root)
    except ValidationError as error:
        document.problems += explain(error, model, document, (), wording)
        return None


def explain(
    error: ValidationError, model: type[BaseModel], document: Document, at: Route, wording: Wording
) -> Iterator[Problem]:
    details = error.errors(include_url=False)
    # A misspelt field is one fault, not an unknown field and a missing one.
    meant = {
        detail["loc"]: nearest(str(detail["loc"][-1]), _fields_at(model, detail["loc"][:-1]))
        for detail in details
        if detail["type"] == "extra_forbidden"
    }
    misspelt = {(*route[:-1], name) for route, name in meant.items()}
    for detail in details:
        kind, inner = detail["type"], detail["loc"]
        route = (*at, *inner)
        if kind == "extra_forbidden":
            yield _unknown(document, route, meant[inner], _fields_at(model, inner[:-1]), wording)
        elif kind == "missing":
            if inner not in misspelt and not (document.partial and len(route) == 1):
                name = str(route[-1])
                message = f"{_subject(route[:-1], wording)} has no `{name}`."
                hint = f"Add it, like this: {wording.examples.get(name, f'{name}: ...')}"
                yield document.problem(route, "schema", message, hint)
        elif detail["input"] is not UNREADABLE:  # Its syntax error has been reported.
            fault = _fault(detail, _fields_at(model, inner))
            message = f"{_subject(route, wording)} {fault}."
            yield document.problem(route, fault.rule, message, fault.hint)


def _unknown(
    document: Document, route: Route, meant: str | None, known: list[str], wording: Wording
) -> Problem:
    name = str(route[-1])
    hint = wording.misplaced.get(name.lower(), f"The fields here are {listed(known)}.")
    if meant and name.lower() not in wording.misplaced:
        hint = f"Did you mean `{meant}`?"
    message = f"`{name[:60]}` is not a field of {_subject(route[:-1], wording).lower()}."
    return document.source.problem(document.spot(route, name=True), "schema", message, hint)


def _fault(detail: Mapping[str, Any], inner_fields: list[str]) -> FieldError:
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, FieldError):
        return cause
    if detail["input"] in (None, "", [], ()):
        return FieldError("is empty", "Fill it in.")
    if detail["type"] in ("tuple_type", "list_type"):
        return FieldError("should be a list", "Start each of its entries with `- `.")
    names = f" Its fields are {listed(inner_fields)}." if inner_fields else ""
    return FieldError("should be a group of fields", f"Write each as `name: value`.{names}")


def _subject(route: Route, wording: Wording) -> str:
    if not route:
        return f"This {wording.kind}"
    last = route[-1]
    if isinstance(last, str):
        return "This name" if last == "[key]" else f"`{last[:60]}`"
    if route[-2] == "answers":
        return f"Answer {LETTERS[last] if last < len(LETTERS) else last + 1}"
    if route[-2] in ("cards", "turns"):
        return f"This {str(route[-2])[:-1]}"
    return f"Item {last + 1} of `{route[-2]}`"


def _fields_at(model: type[BaseModel], route: Route) -> list[str]:
    """The names allowed in the group of fields at `route`."""
    for step in route:
        if isinstance(step, str) and step in model.model_fields:
            inner = _model_in(model.model_fields[step].annotation)
            if inner is None:
                return []
            model = inner
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
