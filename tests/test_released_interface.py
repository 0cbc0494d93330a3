import pytest

import interface
from helpers import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("part", interface.PARTS)
def test_nothing_that_a_release_offered_has_disappeared(part):
    records = list(ROOT.glob(f"tests/released/interface-*/{part}.txt"))
    assert records
    current = set(interface.PARTS[part]())
    for record in records:
        assert set(record.read_text("utf-8").splitlines()) - current == set()
