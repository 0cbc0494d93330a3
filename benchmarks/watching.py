"""Times how long a save takes to reach the PDF under `print --watch`."""

import subprocess
import time
from pathlib import Path
from statistics import median

_PAUSE_BETWEEN_SAVES = 0.313


def save_to_pdf(program: Path, deck: Path, runs: int) -> float:
    """Return the median, in seconds. Each save changes a word of the first card."""
    text, pdf, times = deck.read_text("utf-8"), deck.with_suffix(".pdf"), []
    command = [program, "print", deck, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        for run in range(runs):
            while b"Watching" not in process.stderr.readline():
                pass
            time.sleep(_PAUSE_BETWEEN_SAVES)
            before, start = pdf.stat().st_mtime_ns, time.perf_counter()
            deck.write_text(text.replace("what saves", f"what {run} saves", 1), "utf-8")
            while pdf.stat().st_mtime_ns == before:
                time.sleep(0.002)
            times.append(time.perf_counter() - start)
        process.terminate()
    return median(times)
