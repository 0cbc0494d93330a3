import subprocess
import sys
from pathlib import Path

import pytest

from spoilers_deck import load_deck
from spoilers_deck.cli import windows_paths

from helpers import deck_of, run, run_json


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(windows_paths, "ON_WINDOWS", True)
    monkeypatch.setenv("FOLDER", "decks")


@pytest.mark.slow
@pytest.mark.parametrize("title", ["Ca$$h", "$FOLDER", "~", "*"])
def test_text_is_never_expanded(title):
    deck_of(3)
    as_on_windows = (
        "import os, types, typer.core;"
        "typer.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'});"
        "from spoilers_deck.cli import app, windows_paths;"
        "windows_paths.ON_WINDOWS = True; app.main()"
    )
    subprocess.run(
        [sys.executable, "-c", as_on_windows, "new", "d.yaml", "--title", title], check=True
    )
    assert load_deck("d.yaml").title == title


def test_wildcards_and_variables_are_expanded_in_paths():
    paths = [deck_of(3, f"decks/{name}.json") for name in "ab"]
    report = run_json("validate", "$FOLDER/*.json")
    assert [Path(file["path"]) for file in report["files"]] == paths
    run("print", "decks/a.*", "-o", "$FOLDER/a.pdf", "--only", "rules")
    assert Path("decks/a.pdf").exists()


def test_a_file_whose_name_looks_like_a_wildcard_is_taken_as_it_is():
    deck_of(3, "R.json")
    (file,) = run_json("validate", deck_of(4, "[REC].json"))["files"]
    assert file["cards"] == 4
