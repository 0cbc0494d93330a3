"""Expands `~`, variables and wildcards in paths, as Windows shells leave that to the program.

Typer would do it to every argument, and turn the title `Ca$$h` into `Ca$h`.
"""

import glob
import os
import re
from pathlib import Path
from typing import Any

from typer.core import TyperCommand

ON_WINDOWS = os.name == "nt"
# An argument is a path if its help shows it as one of these.
_PATH_METAVAR = re.compile("DECK|POOL|FILE|PATH")


class PathExpandingCommand(TyperCommand):
    def invoke(self, ctx: Any) -> Any:
        """Run the command, with its path arguments expanded on Windows."""
        for parameter in self.params if ON_WINDOWS else ():
            value = ctx.params.get(parameter.name)
            if not value or not _PATH_METAVAR.search(parameter.metavar or ""):
                continue
            if isinstance(value, list | tuple):
                ctx.params[parameter.name] = [path for each in value for path in _expand(each)]
            elif len(paths := _expand(value)) == 1:
                ctx.params[parameter.name] = paths[0]
        return super().invoke(ctx)


def _expand(argument: str | Path) -> list[str | Path]:
    path = str(argument)
    if os.path.lexists(path):
        return [argument]
    path = os.path.expandvars(os.path.expanduser(path))  # noqa: PTH111
    matches = sorted(glob.glob(path, recursive=True)) or [path]  # noqa: PTH207
    return [type(argument)(match) for match in matches]
