"""Lets a program that was written for a person at a terminal run with nobody there. This is no sandbox."""

from __future__ import annotations

import contextlib
import io
import os
import subprocess
import sys
import time
from typing import Any

# Ten times the picture of the largest maze. A loop that prints can make gigabytes.
MOST_BYTES_KEPT = 100_000
# Far more than any maze needs, and less than a teacher's computer has.
MOST_MEMORY = 2 << 30


class Screen(io.RawIOBase):
    """Stands for standard output, so that what one call prints can be read."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.echoes = False

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A program may wrap it anew, and the old wrapper then closes it."""

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.kept += data[: MOST_BYTES_KEPT - len(self.kept)]
        if self.echoes:
            os.write(1, data[:MOST_BYTES_KEPT])
        return len(data)

    def take(self) -> str:
        """All that was printed since the last call."""
        sys.stdout.flush()
        kept, self.kept = self.kept, bytearray()
        return kept.decode(errors="replace").replace("\r\n", "\n")


class Clock:
    """Sleeping takes no time, and time can be skipped, for a program that seeds its choices from the clock."""

    def __init__(self) -> None:
        self.real_time = time.time
        self.skipped = 0.0

    def time(self) -> float:
        return self.real_time() + self.skipped

    def sleep(self, seconds: float) -> None:
        self.skipped += seconds


screen = Screen()
clock = Clock()


def keep_children_in_group() -> None:
    """Mazewright ends a program's children through its process group."""
    start = subprocess.Popen.__init__

    def start_in_group(self: subprocess.Popen, *arguments: Any, **options: Any) -> None:
        for leaving in ("start_new_session", "process_group"):
            options.pop(leaving, None)
        start(self, *arguments, **options)

    subprocess.Popen.__init__ = start_in_group
    os.setsid = os.setpgrp = os.setpgid = lambda *_: None


def draws_pictures() -> bool:
    return any(name in sys.modules for name in ("turtle", "pygame", "matplotlib", "PIL"))


def keep_windows_shut() -> None:
    """A drawing would open dozens on the teacher's screen, and wait for each to be closed."""
    os.environ.update(MPLBACKEND="Agg", SDL_VIDEODRIVER="dummy")
    with contextlib.suppress(ImportError):
        import tkinter

        def refuse(*_: Any, **__: Any) -> None:
            raise tkinter.TclError("no window is opened while marking")

        tkinter.Tk.__init__ = refuse


def prepare(program: str) -> None:
    sys.argv = [program]
    sys.stdout = io.TextIOWrapper(screen, encoding="utf-8", errors="replace", write_through=True)
    time.time, time.sleep = clock.time, clock.sleep
    run_in_shell = os.system
    os.system = lambda command: 0 if command in ("cls", "clear", "pause", "") else run_in_shell(command)
    os.get_terminal_size = lambda *_: os.terminal_size((200, 100))
    # A recursive backtracker goes as deep as the largest maze has rooms, with a helper or two at each.
    sys.setrecursionlimit(3000)
    keep_children_in_group()
    keep_windows_shut()
    # Windows has no such limit, and macOS refuses it.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
