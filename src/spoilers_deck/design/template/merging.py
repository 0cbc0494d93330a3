"""Lays changes over what they change: a template over its base, or `when` over its element."""

from typing import Any, TypeVar

from pydantic import BaseModel

from spoilers_deck.design.template.elements import ALL, Element, Elements, Placement, Removable
from spoilers_deck.design.template.model import FACES, Mix

_Model = TypeVar("_Model", bound=BaseModel)
_HOLDS_ELEMENTS = {*FACES, "inside", "behind", "row"}


def merged(base: _Model, own: _Model) -> _Model:
    """Return `base` with the fields that `own` sets."""
    if isinstance(own, Removable) and isinstance(base, Removable) and base.remove:
        base = base.model_copy(update={"remove": False})
    changes = {
        name: _merged_field(name, getattr(base, name), getattr(own, name))
        for name in own.model_fields_set
    }
    return base.model_copy(update=changes)


def _merged_field(name: str, base: Any, own: Any) -> Any:
    if isinstance(own, dict):
        return _merged_elements(base, own) if name in _HOLDS_ELEMENTS else _merged_dict(base, own)
    if isinstance(own, Placement):
        return _merged_box(base, own)
    return _merged_value(base, own)


def _merged_dict(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    return base | {name: _merged_value(base.get(name), value) for name, value in own.items()}


def _merged_value(base: Any, own: Any) -> Any:
    if base is None or isinstance(own, Mix):
        return own
    if isinstance(own, Element):
        return changed_element(base, own)
    if isinstance(own, dict):
        return _merged_dict(base, own)
    return merged(base, own) if isinstance(own, BaseModel) else own


def changed_element(base: Element, own: Element) -> Element:
    """Return an element with changes. One of another kind takes its place, and keeps its box."""
    if own.kinds and base.kinds and own.kinds != base.kinds:
        base = Element.blank().model_copy(update={"box": base.box})
    return merged(base, own)


def _merged_elements(base: Elements, own: Elements) -> Elements:
    """A changed element keeps its place, and a new one goes on top.

    A removed one stays, marked, so that a misspelt name can be told from it.
    """
    elements = _merged_dict({} if ALL in own else base, own)
    names = list(elements)
    for name, element in own.items():
        if element.under in names and element.under != name:
            names.remove(name)
            names.insert(names.index(element.under), name)
    return {name: elements[name] for name in names}


def _merged_box(base: Placement, own: Placement) -> Placement:
    """Two lengths fix a box each way, so an inherited third one gives way."""
    kept = {name: getattr(base, name) for name in base.model_fields_set - own.model_fields_set}
    for first_to_go in (("right", "width", "left"), ("bottom", "height", "top")):
        if set(first_to_go) <= {*kept, *own.model_fields_set}:
            del kept[next(name for name in first_to_go if name in kept)]
    return own.model_copy(update=kept)
