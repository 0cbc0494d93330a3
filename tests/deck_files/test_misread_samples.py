"""Each of these decks gives its right cards, or a message at least as strong as expected."""

import json

import pytest

from helpers import SAMPLES, problems, run

EXPECTED = json.loads((SAMPLES / "misread" / "expected.json").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPECTED)
def test_no_sample_is_misread_in_silence(name):
    path, expected = SAMPLES / "misread" / name, EXPECTED[name]
    severities = {each["severity"] for each in problems(path) if each["rule"] != "needs-quotes"}
    if "reads" in expected and "error" not in severities:
        cards = json.loads(run("export", path, "--to", "json").stdout)["cards"]
        if len(cards) == len(expected["reads"]) and all(
            fields.items() <= card.items()
            for fields, card in zip(expected["reads"], cards, strict=True)
        ):
            return
    if expected["says"] == "notice":
        assert severities or run("validate", path).stderr
    else:
        assert severities & {"error", expected["says"]}
