"""Makes a whole copy of a bundled template, for a designer to change."""

from io import StringIO
from pathlib import Path

from ruamel.yaml import YAML

from spoilers_deck.design.template_reader import load_template
from spoilers_deck.support import resources
from spoilers_deck.support.arguments import option

SCHEMA_NAME = "template.schema.json"

_INTRODUCTION = """\
# yaml-language-server: $schema={schema}
# A copy of the template `{name}`. The line above lets an editor complete and explain each field.
# To see each change as you save it:
#   spoilers-deck print the-beginning {options}
#
# `front`, `back`, `extra`, `page_heading`, `panel` (a rule card) and `box_side` each list
# elements by name, from the bottom up.
# `all: remove` starts a face afresh. An element is one of these:
#   shape: rect, ellipse, line, star, asterisk or rays, or a path: of SVG data; with fill and stroke
#   text: title, id, points or another field or label, or words: of your own; with font and color
#   picture: a file beside this one, or logo, back_art, front_image or back_image
#   row: elements on one line
#   flow: the question, answers, letters, marker and footer, which shrink to fit together
# Its box is measured from the edges of what it is in, in millimetres, or in %, pt or em (the
# smallest type). A list adds up: [50%, -2]. `inside` and `behind` hold further elements.
# `when` changes fields under a condition, such as hard or `tag horror`.
# To change a printed word, add: labels: {{en: {{game: MY GAME}}}}
#
"""


def template_copy(name: str) -> tuple[str, dict[Path, bytes]]:
    """Return the copy's text, and its art by the path that the text gives it."""
    loaded = load_template(resources.bundled("templates")[name])
    own, *bases = (layer.path.read_text("utf-8").partition("\n")[2] for layer in loaded.layers)
    text = _with_settings_of(own, bases[0]) if loaded.template.extends else own
    folder = resources.folder("templates").absolute()
    art = {path.relative_to(folder): path.read_bytes() for path in loaded.pictures}
    options = " ".join(
        [
            option("template", "FILE"),
            option("backs", "fold"),
            option("cards", "1-4"),
            option("guides"),
            option("watch"),
        ]
    )
    return _INTRODUCTION.format(schema=SCHEMA_NAME, name=name, options=options) + text, art


def _with_settings_of(own: str, base: str) -> str:
    """Return the base's text, comments and all, with the colours and sizes of a variant of it."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1000
    whole = yaml.load(base[base.index("format:") :])
    for field, value in yaml.load(own).items():
        if isinstance(value, dict):
            whole[field].update(value)
        elif field != "extends":
            whole[field] = value
    text = StringIO()
    yaml.dump(whole, text)
    return own[: own.index("format:")] + text.getvalue()
