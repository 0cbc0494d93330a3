"""Work that can go on beside the main thread, because it is done outside Python's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def start_unpacking_fonts(*, italics: bool = False) -> None:
    """Importing a bundled font unpacks it. That can happen while the rest of the code loads."""

    def unpack() -> None:
        with suppress(ImportError):  # It is reported when the font is needed.
            for style in ("BoldItalic", "Italic") if italics else ("Regular", "Bold"):
                import_module(f"pymupdf_fonts.FiraGO_{style}")

    if cores() > 1:
        Thread(target=unpack).start()


def cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_threads(
    work: Callable[[_Item], _Result], items: Iterable[_Item], threads: int | None = None
) -> Iterator[_Result]:
    """Yield the results in order. Items are taken only a little ahead, to bound the memory."""
    from concurrent.futures import Future, ThreadPoolExecutor

    threads = threads or cores()
    waiting: deque[Future[_Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
