import subprocess
import sys
import warnings

import pytest
from PIL import Image
from reportlab import rl_config

from spoilers_deck import print_deck

from helpers import workbook, write

pytestmark = pytest.mark.slow

IN_THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor
import spoilers_deck

sys.setswitchinterval(1e-5)

def job(number):
    printed = spoilers_deck.print_deck(
        "deck.xlsx", f"{number}.pdf", template="logo.yaml", only="cards", backs="long-edge"
    )
    return printed.path.read_bytes()

with ThreadPoolExecutor(6) as pool:
    print(len({*pool.map(job, range(12)), job(12)}))
"""


def make_inputs():
    Image.new("RGBA", (40, 20), (200, 0, 0, 128)).save("logo.png")
    write("logo.yaml", "images: {logo: logo.png}")
    workbook(Cards=[["question", "A", "B", "C"], ["Who?", "Me *", "You", "Them"]])


def test_the_first_calls_of_a_process_give_the_same_bytes_in_any_thread():
    make_inputs()
    assert subprocess.check_output([sys.executable, "-c", IN_THREADS], text=True).strip() == "1"


def test_a_call_neither_changes_global_settings_nor_depends_on_them(monkeypatch):
    make_inputs()
    usual = print_deck("deck.xlsx", template="logo.yaml").path.read_bytes()
    monkeypatch.setattr(rl_config, "useA85", not rl_config.useA85)
    before, seen = (rl_config.useA85, list(warnings.filters)), []
    sys.setprofile(lambda *_: seen.append((rl_config.useA85, warnings.filters) == before))
    try:
        again = print_deck("deck.xlsx", template="logo.yaml").path.read_bytes()
    finally:
        sys.setprofile(None)
    assert set(seen) == {True}
    assert again == usual
