from spoilers_deck.support.rule_names import SEVERITIES

from helpers import run


def test_every_rule_is_explained_with_its_severity():
    rows = [line.split()[:2] for line in run("explain").stdout.splitlines()[1:-2]]
    assert dict(rows) == SEVERITIES
