"""What a template holds under each name, for reading its YAML as typed."""

from spoilers_deck.formats import schema_errors
from spoilers_deck.formats.yaml.quoting import FieldKinds
from spoilers_deck.model.template.labels import CalibrationLabels, Labels
from spoilers_deck.model.template.template import Colors, Fonts, Images, Template, TypeSizes

_MODELS = (Template, Colors, Fonts, TypeSizes, Images, Labels, CalibrationLabels)
_LISTS = frozenset({"fallback", "turn_steps", "rulings", "front_steps", "reading_steps"})

FIELD_KINDS = FieldKinds(
    names=frozenset(name for model in _MODELS for name in model.model_fields),
    collections=_LISTS | {"colors", "fonts", "sizes", "images", "labels", "calibration"},
    text_lists=_LISTS,
    words=frozenset({"format", "solid", "sizes"}),
)
HINTS = schema_errors.FileHints(
    kind="template",
    start="`extends: classic`, and then what it changes",
    examples={},
    misplaced={"logo": "It belongs under `images:`.", "type": "Did you mean `sizes`?"},
)
