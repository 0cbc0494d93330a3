import re

from spoilers_deck.render import pdf_objects

from helpers import ROOT


def test_every_private_name_of_reportlab_is_listed():
    paths = (ROOT / "src" / "spoilers_deck" / "render").rglob("*.py")
    code = "".join(path.read_text("utf-8") for path in paths if path.name != "raster.py")
    used = set(re.findall(r"(?:pdfdoc import |pdfdoc\.|document\.|_doc\.)(\w+)", code))
    used |= set(re.findall(r"(?:canvas|catalog)\.(_\w+)", code))
    assert {"_doc", "idToObject", "__NoDefault__", "xObjectName"} <= used
    assert used <= set(re.findall(r"`(\w+)`", pdf_objects.__doc__))
