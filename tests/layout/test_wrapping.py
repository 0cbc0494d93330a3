from hypothesis import given, settings
from hypothesis import strategies as st

from spoilers_deck.layout.text.fonts import FontStack, bundled_font
from spoilers_deck.layout.text.typeface import Typeface

FACE = Typeface(FontStack([bundled_font("firago")]))
texts = st.lists(st.text("iW-/? \xa0", min_size=1, max_size=30), min_size=1, max_size=12).map(
    " ".join
)


@settings(max_examples=600)
@given(texts.map(str.strip).filter(bool), st.floats(1.5, 25))
def test_wrapping_keeps_every_letter_within_the_width(text, ems):
    lines = FACE.paragraph(text).wrap(ems).texts
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(FACE.font.width(line) <= ems + 1e-9 for line in lines)
