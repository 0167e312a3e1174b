"""What is written down for Mazewright, and the clock that ends a program that does not end by itself."""

from __future__ import annotations

import json
import os
import sys
import threading
import types
from typing import Any, Callable, NamedTuple, NoReturn

# More is no help to a reader, and an exception can hold megabytes.
LONGEST_DETAIL = 300


class Place(NamedTuple):
    file: str
    line: int


class Cell(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row}, {self.col})"


class Finding(Exception):
    """How a check came out. The codes are those of docs/classroom.md."""

    def __init__(self, code: str, message: str, place: Place | None = None, *rooms: Cell) -> None:
        super().__init__(message)
        self.code, self.message, self.place, self.rooms = code, message, place, rooms


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_DETAIL else text[:LONGEST_DETAIL] + "…"


class Report:
    def __init__(self, path: str, seconds: float) -> None:
        self.file = open(path, "w", encoding="utf-8", buffering=1)
        self.seconds = seconds
        self.lock = threading.RLock()
        self.timer: threading.Timer | None = None

    def write(self, kind: str, **facts: Any) -> None:
        with self.lock:
            self.file.write(json.dumps({"kind": kind, **facts}) + "\n")

    def write_check(self, name: str, finding: Finding) -> None:
        facts = {"code": finding.code, "message": finding.message, "place": finding.place, "rooms": finding.rooms}
        self.write("check", name=name, **facts)

    def leave(self) -> NoReturn:
        """Ends the process at once, since the student's code could catch an exception, or leave threads running."""
        self.write("done")
        os._exit(0)

    def start_clock(self, when_over: Callable[[types.FrameType], None]) -> None:
        """At the time limit, gives `when_over` the frame that the program is in, and leaves."""
        thread = threading.get_ident()

        def ring() -> None:
            with self.lock:
                when_over(sys._current_frames()[thread])
                self.leave()

        if self.timer:
            self.timer.cancel()
        self.timer = threading.Timer(self.seconds, ring)
        self.timer.daemon = True
        self.timer.start()
