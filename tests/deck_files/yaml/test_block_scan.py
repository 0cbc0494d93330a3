import re
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from spoilers_deck.deck_files.deck_reader import FIELD_KINDS
from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.deck_files.yaml import block_scan

from helpers import one_card

typed = st.lists(
    st.sampled_from([*"ab  *\"'\\:#-[]{},&?\t", "Jaws", "\n", "\n        ", '"Jaws"']), max_size=6
).map("".join)


@settings(max_examples=400)
@given(typed, typed)
def test_passing_over_harmless_text_changes_nothing_that_the_scan_finds(answer, question):
    source = TextSource(one_card(answer, question))
    with patch.object(block_scan, "_HARMLESS", re.compile("(?!)")):
        looking_at_everything = block_scan.scan(source, FIELD_KINDS)
    assert block_scan.scan(source, FIELD_KINDS) == looking_at_everything
