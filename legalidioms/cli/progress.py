"""A bar on stderr, if that is a terminal and the work goes on for a while."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import rich.progress

_PATIENCE = 1.0  # seconds of work before a bar is worth its flicker


class ProgressBar:
    """Within `with`, call it with the work done and the work in all. Until then it only pulses."""

    def __init__(self, work: str, is_wanted: bool = True, may_fork: bool = False) -> None:
        """No thread may run while a process forks, so such work's bar waits for its first call."""
        self._work = work
        self._is_wanted = is_wanted and sys.stderr is not None and sys.stderr.isatty()
        self._timer = None
        if self._is_wanted and not may_fork:
            self._timer = threading.Timer(_PATIENCE, self._show)
        self._due = time.monotonic() + _PATIENCE
        self._bar: rich.progress.Progress | None = None
        self._lock = threading.RLock()

    def __enter__(self) -> ProgressBar:
        if self._timer:
            self._timer.daemon = True
            self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        with self.hidden():
            self._is_wanted = False

    def __call__(self, done: int, total: int) -> None:
        if self._is_wanted and time.monotonic() > self._due:
            self._show(done, total)

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """While something else is written to the terminal. The next call brings the bar back."""
        with self._lock:
            if self._bar:
                self._bar.stop()
                self._bar, self._due = None, time.monotonic() + _PATIENCE
            yield

    def _show(self, done: int | None = None, total: int | None = None) -> None:
        with self._lock:
            if not self._is_wanted:
                return
            if self._bar is None:
                self._bar = _bar(self._work)  # kept before it starts, for an interrupt to stop it
                self._bar.start()
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)


def _bar(work: str) -> rich.progress.Progress:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    bar = Progress(
        TextColumn("{task.description}"),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        disable=not console.is_interactive,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task(work, total=None)
    return bar
