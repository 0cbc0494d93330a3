"""Finds all the elements of a template, each with the keys that lead to it."""

from collections.abc import Iterator

from spoilers_deck.design.template.elements import FLOW_PARTS, Element, Elements
from spoilers_deck.design.template.model import FACES, Template

Keys = tuple[str, ...]


def nested_in(element: Element) -> Iterator[tuple[Keys, Elements]]:
    """Yield the lists of elements that an element holds, apart from its `when`."""
    for name in ("behind", "inside", "row"):
        if elements := getattr(element, name):
            yield (name,), elements
    for name in FLOW_PARTS if element.flow else ():
        if elements := getattr(getattr(element.flow, name), "behind", None):
            yield ("flow", name, "behind"), elements


def walk(elements: Elements, at: Keys) -> Iterator[tuple[Keys, Element]]:
    """Yield these elements, those in them, and the changes under each `when`."""
    for name, element in elements.items():
        keys = (*at, name)
        yield keys, element
        if not element.remove:
            yield from walk(element.when, (*keys, "when"))
            for inner_keys, inner in nested_in(element):
                yield from walk(inner, (*keys, *inner_keys))


def all_elements(template: Template) -> Iterator[tuple[Keys, Element]]:
    for face in FACES:
        yield from walk(getattr(template, face), (face,))
