"""Reads a template, with all that it extends, into one whole template."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from spoilers_deck import files, limits, resources
from spoilers_deck.diagnostics import ContentError, Problem, UsageError, refusal
from spoilers_deck.formats.documents import load_model
from spoilers_deck.formats.media.fonts import BUNDLED_FONTS, open_font
from spoilers_deck.formats.media.pictures import find_damage, open_picture
from spoilers_deck.formats.templates.field_kinds import FIELD_KINDS, HINTS
from spoilers_deck.formats.tree import Document, KeyPath
from spoilers_deck.messages import did_you_mean
from spoilers_deck.model.fields import FieldError
from spoilers_deck.model.template.labels import language_code
from spoilers_deck.model.template.template import (
    DEFAULT_TEMPLATE,
    Template,
)


@dataclass(frozen=True)
class LoadedTemplate:
    """`layers` are its files, itself first. `files` are those and their fonts and images."""

    template: Template
    layers: tuple[tuple[Path, Document], ...]
    files: tuple[Path, ...]

    def error_at(self, keys: KeyPath, rule: str, message: str, hint: str) -> ContentError:
        """Return an error in the first of the template's files that sets this field."""
        path, document = next(
            (layer for layer in self.layers if layer[1].value(keys)), self.layers[0]
        )
        return refusal(path, [document.problem(keys, rule, message, hint)])


def find_template(name: str, folder: Path) -> Path:
    """Return the file for a bundled template's name, or for a path from `folder`."""
    bundled = resources.bundled("templates")
    if name.lower() in bundled:
        return bundled[name.lower()]
    path = resources.relative_to(folder, name)
    if files.is_file(path):
        return path
    if path.suffix:
        raise UsageError(f"There is no template file {path}.")
    raise UsageError(f"There is no template `{name[:60]}`. {did_you_mean(name, list(bundled))}")


def load_template(path: Path) -> LoadedTemplate:
    """Read a template and those that it extends. An error in any raises ContentError."""
    is_bundled = path in resources.bundled("templates").values()
    return _load_bundled(path) if is_bundled else _load(path, ())


@cache
def _load_bundled(path: Path) -> LoadedTemplate:
    return _load(path, ())


def _load(path: Path, extended_by: tuple[Path, ...]) -> LoadedTemplate:
    own, document = load_model(path, Template, FIELD_KINDS, HINTS)
    data = own.model_dump(exclude_unset=True)
    data["labels"] = {language_code(code): words for code, words in data.get("labels", {}).items()}
    used, problems = _resolve_files(data, path.parent, document)
    try:
        base_path = _base(own, path, extended_by)
    except FieldError as error:
        problems.append(document.problem(("extends",), error.rule, str(error), error.hint))
    if problems:
        raise refusal(path, [*document.problems, *problems])
    if base_path is None:
        return LoadedTemplate(own, ((path, document),), (path, *used))
    base = _load(base_path, (*extended_by, path.resolve()))
    whole = Template.model_validate(_merged(base.template.model_dump(exclude_unset=True), data))
    return LoadedTemplate(whole, ((path, document), *base.layers), (path, *used, *base.files))


def _base(own: Template, path: Path, extended_by: tuple[Path, ...]) -> Path | None:
    """Return the file that a template extends. Only the default template extends none."""
    if path == resources.bundled("templates")[DEFAULT_TEMPLATE]:
        return None
    try:
        base = find_template(own.extends or DEFAULT_TEMPLATE, path.parent)
    except UsageError as error:
        raise FieldError(str(error)) from None
    hint = f"Let one of them extend `{DEFAULT_TEMPLATE}`."
    if base.resolve() in (*extended_by, path.resolve()):
        raise FieldError("Templates extend each other in a circle.", hint)
    if len(extended_by) >= limits.DEPTH:
        message = f"Templates extend each other deeper than the limit of {limits.DEPTH}."
        raise FieldError(message, hint, "limit")
    return base


def _resolve_files(
    data: dict[str, Any], folder: Path, document: Document
) -> tuple[list[Path], list[Problem]]:
    """Check each font and image, and make its path independent of the template's folder."""
    found, problems = [], []

    def resolved(name: str, keys: KeyPath) -> str:
        if keys[0] == "fonts" and name.lower() in BUNDLED_FONTS:
            return name.lower()
        path = resources.relative_to(folder, name).absolute()
        try:
            (open_font if keys[0] == "fonts" else _check_picture)(path)
        except UsageError as error:
            hint = "" if files.is_file(path) else "A path here is relative to the template."
            rule = "schema" if keys[0] == "fonts" else "missing-image"
            problems.append(document.problem(keys, rule, str(error), hint))
        found.append(path)
        return str(path)

    for group in ("fonts", "images"):
        for key, value in data.get(group, {}).items():
            if isinstance(value, str):
                data[group][key] = resolved(value, (group, key))
            else:
                data[group][key] = [resolved(name, (group, key, n)) for n, name in enumerate(value)]
    return found, problems


def _check_picture(path: Path) -> None:
    for error in find_damage([open_picture(path)]).values():
        raise error


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    inner = {
        name: _merged(base[name], value)
        for name, value in own.items()
        if isinstance(value, dict) and name in base
    }
    return base | own | inner
