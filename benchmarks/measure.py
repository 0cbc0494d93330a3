"""Times whole processes, with their peak memory. It needs Linux or macOS."""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

# A child's peak starts at its parent's, so a small process starts each one.
_STARTER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_PEAK_UNITS_PER_MIB = 1 << (20 if sys.platform == "darwin" else 10)


class Cost(NamedTuple):
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mib:.0f} MiB"


def _once(command: list, exit_code: int) -> Cost:
    told = subprocess.check_output([sys.executable, "-S", "-c", _STARTER, *map(str, command)])
    seconds, peak, code = told.split()
    if int(code) != exit_code:
        sys.exit(f"Exit code {int(code)} from: {' '.join(map(str, command))}")
    return Cost(float(seconds), int(peak) / _PEAK_UNITS_PER_MIB)


def side_by_side(*commands: list, runs: int, exit_code: int = 0) -> list[Cost]:
    """The median of each. They take turns, so that a busy moment falls on all alike."""
    rounds = [[_once(command, exit_code) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
