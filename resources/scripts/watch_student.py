"""Runs a student's Maze.py unchanged, and writes what it does to a file, a JSON object on each line.

The arguments are the program, that file, rows, columns, the seed and a time limit in seconds. The student's
objects are only read: Python's profiling hook tells of each call and return.
"""

from __future__ import annotations

import sys

# Python has put the student's folder first, where a file may have the name of one of these modules.
if sys.path[0] == "":
    del sys.path[0]

import ast
import collections
import json
import linecache
import opcode
import os
import random
import threading
import time
import traceback
import types
from typing import Any, Iterable, NoReturn

DOORS = ("roomToNorth", "roomToEast", "roomToSouth", "roomToWest")
# A right program causes about ten events for each room.
MOST_EVENTS_PER_ROOM = 200

Place = tuple  # A file and a line number.


class Loaded(BaseException):
    """Stops a test that the program runs by itself when it is imported."""


class Watcher:
    def __init__(self, program: str, events_path: str, rows: int, cols: int) -> None:
        self.program = program
        self.events = open(events_path, "w", encoding="utf-8", buffering=1)
        self.rows, self.cols = rows, cols
        self.events_left = MOST_EVENTS_PER_ROOM * rows * cols
        self.rooms: list[Any] = []
        self.places: dict[int, list[int]] = {}
        self.marked: set[int] = set()
        self.offers: dict[int, Place] | None = None
        self.arguments: list[list[Any]] = []
        self.appended: dict[int, Any] = {}
        self.before_pop: list[Any] = []
        self.returned_at: Place | None = None
        self.lock = threading.RLock()

    def write(self, kind: str, **facts: Any) -> None:
        with self.lock:
            print(json.dumps({"kind": kind, **facts}), file=self.events)

    def end(self, how: str, detail: str = "", place: Place | None = None) -> None:
        self.note_marks()
        self.write("ended", how=how, detail=detail, line=source_line(place))

    def stop(self, how: str, detail: str, place: Place | None) -> NoReturn:
        """Ends the process at once, since the student's code could catch an exception."""
        with self.lock:
            self.end(how, detail, place)
            os._exit(0)

    def own_places(self, frames: Iterable[tuple[types.FrameType, int]]) -> list[Place]:
        """Those of the frames that are in the student's folder."""
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        return [place for place in places if os.path.dirname(place[0]) == os.path.dirname(self.program)]

    def place_of(self, frame: types.FrameType | None) -> Place | None:
        return next(iter(self.own_places(traceback.walk_stack(frame))), None)

    def stop_endless(self, frame: types.FrameType, how: str, detail: str = "") -> NoReturn:
        places = self.own_places(traceback.walk_stack(frame))
        loops = [loop for loop in map(while_loop_round, places) if loop]
        self.stop(how, detail, next(iter(loops + places), None))

    def stop_failed(self, error: BaseException) -> NoReturn:
        self.print_traceback(error)
        places = self.own_places(traceback.walk_tb(error.__traceback__))
        detail = str(error)
        if isinstance(error, SyntaxError) and error.lineno:
            places, detail = [(error.filename, error.lineno)], error.msg
        self.stop("raised", f"{type(error).__name__}: {detail}".rstrip(": "), places[-1] if places else None)

    def print_traceback(self, error: BaseException) -> None:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)

    def load(self) -> Any:
        """Returns the student's Maze class."""

        def stop_at_generate(frame: types.FrameType, event: str, _: Any) -> None:
            if event == "call" and frame.f_code.co_name == "generate" and "Maze" in vars(module):
                raise Loaded

        module = types.ModuleType(os.path.splitext(os.path.basename(self.program))[0])
        module.__file__ = self.program
        sys.modules.setdefault(module.__name__, module)
        with open(self.program, "rb") as source:
            code = compile(source.read(), self.program, "exec", dont_inherit=True)
        try:
            sys.setprofile(stop_at_generate)
            exec(code, vars(module))
        except (Loaded, EOFError, SystemExit):
            if "Maze" not in vars(module):
                raise
        finally:
            sys.setprofile(None)
        if not isinstance(vars(module).get("Maze"), type):
            self.stop("unfit", "The file has no class Maze.", None)
        for method in ("connectRooms", "generate"):
            if not hasattr(module.Maze, method):
                self.stop("unfit", f"The class Maze has no method {method}.", None)
        return module.Maze

    def find_rooms(self, maze: Any) -> None:
        place = place_of_constructor(maze)
        grid = getattr(maze, "rooms", None)
        lengths = [len(row) if hasattr(row, "__len__") else 0 for row in grid] if hasattr(grid, "__len__") else []
        if lengths != [self.cols] * self.rows:
            wanted = f"a list of {self.rows} rows, each a list of {self.cols} rooms"
            self.stop("unfit", f"After Maze({self.rows}, {self.cols}), rooms should be {wanted}.", place)
        for row in range(self.rows):
            for col in range(self.cols):
                room, name = grid[row][col], f"rooms[{row}][{col}]"
                for attribute in ("row", "col", "visited", *DOORS):
                    if not hasattr(room, attribute):
                        self.stop("unfit", f"{name} has no attribute {attribute}.", place_of_constructor(room) or place)
                if (room.row, room.col) != (row, col):
                    says = f"row {room.row} and col {room.col}"
                    self.stop("unfit", f"{name} has {says}. Each should be a MazeRoom(row, col) of its own.", place)
                self.rooms.append(room)
                self.places[id(room)] = [row, col]

    def note_marks(self) -> None:
        marked = {id(room) for room in self.rooms if room.visited}
        for key in marked ^ self.marked:
            self.write("marked", room=self.places[key], visited=key in marked)
        self.marked = marked

    def hear(self, frame: types.FrameType, event: str, value: Any) -> None:
        name = frame.f_code.co_name
        if event in ("c_call", "c_return"):
            if isinstance(getattr(value, "__self__", None), (list, collections.deque)):
                self.hear_list(frame, event, value.__name__, value.__self__)
        elif event == "return" and name == "generate":
            self.returned_at = self.place_of(frame)
        elif name not in ("connectRooms", "getUnvisitedNeighbors"):
            return
        elif event == "call":
            given = [frame.f_locals.get(key) for key in frame.f_code.co_varnames[: frame.f_code.co_argcount]]
            self.arguments.append([room for room in given if id(room) in self.places])
            self.offers = {} if name == "getUnvisitedNeighbors" else self.offers
        elif event == "return":
            self.hear_return(frame, self.arguments.pop(), value)

    def report(self, frame: types.FrameType, kind: str, **facts: Any) -> None:
        self.write(kind, **facts)
        self.events_left -= 1
        if self.events_left < 0:
            self.stop_endless(frame, "endless")

    def hear_return(self, frame: types.FrameType, rooms: list[Any], result: Any) -> None:
        line = source_line(self.place_of(frame))
        if frame.f_code.co_name == "getUnvisitedNeighbors":
            lines, self.offers = self.offers or {}, None
            if len(rooms) == 1 and isinstance(result, list) and all(id(room) in self.places for room in result):
                self.note_marks()
                offers = [
                    {"room": self.places[id(room)], "line": source_line(lines.get(id(room))) or line} for room in result
                ]
                self.report(frame, "looked", room=self.places[id(rooms[0])], offers=offers, line=line)
        elif len(rooms) == 2 and not is_unwinding(frame):
            self.note_marks()
            doors = [
                {"room": self.places[id(room)], "side": side, "to": self.places.get(id(getattr(room, door)), [-1, -1])}
                for room in rooms
                for side, door in enumerate(DOORS)
                if getattr(room, door) is not None
            ]
            first, second = (self.places[id(room)] for room in rooms)
            call = source_line(self.place_of(frame.f_back))
            self.report(frame, "connected", first=first, second=second, doors=doors, call=call, line=line)

    def hear_list(self, frame: types.FrameType, event: str, method: str, items: Any) -> None:
        if method in ("pop", "popleft"):
            if event == "c_call":
                self.before_pop = [items[0], items[-1]] if items else []
            elif self.before_pop and all(id(room) in self.marked for room in self.before_pop):
                oldest, newest = self.before_pop
                from_front = bool(items) and items[-1] is newest and items[0] is not oldest
                self.report(
                    frame,
                    "popped",
                    room=self.places[id(oldest if from_front else newest)],
                    oldest=from_front and id(items) in self.appended,
                    line=source_line(self.place_of(frame)),
                )
        elif event == "c_return" and method in ("append", "appendleft", "insert"):
            room = items[-1] if method == "append" else items[0]
            if id(room) not in self.places or frame.f_code.co_name == "countUnvisited":
                return
            if self.offers is not None:
                self.offers.setdefault(id(room), self.place_of(frame))
                return
            if method == "append":
                self.appended[id(items)] = items
            self.report(frame, "pushed", room=self.places[id(room)], line=source_line(self.place_of(frame)))

    def run(self, seed: int) -> None:
        try:
            maze_class = self.load()
            random.seed(seed)
            maze = maze_class(self.rows, self.cols)
            self.find_rooms(maze)
            sys.setprofile(self.hear)
            try:
                maze.generate()
            finally:
                sys.setprofile(None)
            # As the assignment's own test does.
            getattr(maze, "print", lambda: None)()
        except BaseException as error:
            self.stop_failed(error)
        self.end("returned", place=self.returned_at)


def place_of_constructor(made: Any) -> Place | None:
    code = getattr(type(made).__init__, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else None


def is_unwinding(frame: types.FrameType) -> bool:
    """The hook hears a return from a function that an exception ends, too."""
    return not opcode.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def while_loop_round(place: Place) -> Place | None:
    file, line = place
    tree = ast.parse("".join(linecache.getlines(file)))
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While) and node.lineno <= line <= node.end_lineno]
    return (file, max(loop.lineno for loop in loops)) if loops else None


def source_line(place: Place | None) -> dict[str, Any] | None:
    if place is None:
        return None
    return {"file": os.path.basename(place[0]), "number": place[1], "text": linecache.getline(*place).strip()}


def main(program: str, events_path: str, rows: str, cols: str, seed: str, seconds: str) -> None:
    # Python names imported files with the system's own slashes, and their folders are held against this one.
    program = os.path.normpath(program)
    watcher = Watcher(program, events_path, int(rows), int(cols))
    sys.argv = [program]
    # Programs that animate their maze would only use up the time limit.
    time.sleep = lambda _: None
    sys.path.insert(0, os.path.dirname(program))
    main_thread = threading.get_ident()
    timer = threading.Timer(
        float(seconds),
        lambda: watcher.stop_endless(sys._current_frames()[main_thread], "timed-out", seconds),
    )
    timer.daemon = True
    timer.start()
    watcher.run(int(seed))


main(*sys.argv[1:])
