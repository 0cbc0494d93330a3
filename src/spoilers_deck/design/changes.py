"""Finds changes to an extended template that would change nothing."""

from collections.abc import Collection, Iterator

from spoilers_deck.design.layers import Mistake
from spoilers_deck.design.template.elements import ALL, TEMPLATE_PICTURES
from spoilers_deck.design.template.model import Template
from spoilers_deck.design.template.walking import Keys, all_elements
from spoilers_deck.support.messages import did_you_mean


def changes_without_effect(base: Template, own: Template, whole: Template) -> Iterator[Mistake]:
    """Yield a mistake for each element that `own` changes in vain, and each picture not shown."""
    own_elements = dict(all_elements(own))
    emptied = [keys[:-1] for keys in own_elements if keys[-1] == ALL]
    existing = [
        *(
            keys
            for keys, _ in all_elements(base)
            if not any(keys[: len(at)] == at for at in emptied)
        ),
        *(keys for keys, element in own_elements.items() if element.kinds),
    ]
    known = {_without_conditions(keys) for keys in existing}
    for keys, element in own_elements.items():
        is_a_change = element.remove or not (element.kinds or element.inside)
        is_a_name = keys[-1] != ALL and keys[-2] != "when"
        if is_a_change and is_a_name and _without_conditions(keys) not in known:
            yield _no_such_element(keys, sorted(known))
    shown = {element.picture for _, element in all_elements(whole) if not element.remove}
    for name, field in TEMPLATE_PICTURES.items():
        if getattr(own.images, field) and name not in shown:
            hint = f"Give a face an element with `picture: {name}`."
            yield Mistake(("images", field), "No element shows this picture.", hint)


def _without_conditions(keys: Keys) -> Keys:
    """Return the keys of the element that a change under `when` is for."""
    while "when" in keys[2:-1]:
        at = keys.index("when", 2)
        keys = keys[:at] + keys[at + 2 :]
    return keys


def _no_such_element(keys: Keys, inherited: Collection[Keys]) -> Mistake:
    name, parent = keys[-1], _without_conditions(keys)[:-1]
    beside = [each[-1] for each in inherited if each[:-1] == parent and each[-1] != ALL]
    elsewhere = [each for each in inherited if each[0] == keys[0] and each[-1] == name]
    if elsewhere:
        hint = f"Reach it through those that it is in: {', '.join(elsewhere[0][1:])}."
    else:
        hint = did_you_mean(name, beside) if beside else ""
        hint += " A new element needs a `shape`, `path`, `text`, `words` or `picture`."
    return Mistake(keys, f"There is no element `{name[:60]}` here to change.", hint.strip())
