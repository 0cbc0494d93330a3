"""Records which files a job looks at, so that watch mode can follow exactly those."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

# What changes when a file is saved, also by renaming another over it. None is a missing file.
Stamp = tuple[int, int, int] | None

_seen: ContextVar[dict[Path, Stamp] | None] = ContextVar("seen", default=None)


def stamp(path: Path) -> Stamp:
    """Return what changes when the file is saved, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def note(path: Path) -> None:
    seen = _seen.get()
    if seen is not None and path not in seen:
        seen[path] = stamp(path)


@contextmanager
def recording() -> Iterator[dict[Path, Stamp]]:
    """Collect the files that are looked at inside this block, with their stamps."""
    seen: dict[Path, Stamp] = {}
    token = _seen.set(seen)
    try:
        yield seen
    finally:
        _seen.reset(token)
