"""Runs generate(), and writes down the doors in the order in which they are made. Mazewright judges that order.

A door is heard through the rooms themselves and through connectRooms, so it does not matter how the loop is written.
Once every room has a door, nothing more is written down.
"""

from __future__ import annotations

import inspect
import random
import sys
import time
import types
from typing import Any, Callable, NamedTuple, NoReturn

from .files import try_files
from .methods import attempt
from .names import DOORS, name_in
from .printing import printed_by
from .program import Program
from .report import Cell, Finding, Place
from .rooms import StudentMaze, door_between, hear_attributes
from .surroundings import clock, draws_pictures, screen
from .their_loop import TheirLoop

# A right program asks for neighbours, counts, or goes round its loop about four times for each room of a backtrack.
MOST_IDLE_TURNS_PER_ROOM = 40


class Run(NamedTuple):
    seed: int
    rows: int
    cols: int
    closely: int  # If not, only the doors are written down, which is many times as quick.


class Heard:
    """Stands for a method of any kind, and passes each call through `around`."""

    def __init__(self, method: Any, around: Callable[..., Any]) -> None:
        self.method, self.around = method, around

    def __get__(self, maze: Any, maze_class: type) -> Callable[..., Any]:
        bound = self.method.__get__(maze, maze_class)
        return lambda *arguments, **named: self.around(bound, *arguments, **named)


class Watcher:
    def __init__(self, program: Program, sample: StudentMaze, run: Run) -> None:
        """`sample` is any maze of the student's, from which their names are taken."""
        self.program, self.report, self.run = program, program.report, run
        self.names = sample.resized(run.rows, run.cols)
        self.maze_class = program.load()
        self.generate = sample.name_of("generate")
        self.loop = TheirLoop(program, self.names, getattr(self.maze_class, self.generate), self.note_idle_turn)
        self.doors: set[frozenset] = set()
        self.reached: set[Cell] = set()
        self.marked: set[Cell] = set()
        self.half_made: tuple[Any, Any] | None = None
        self.is_connecting = False
        self.idle_turns = 0
        self.last_door_at = time.monotonic()
        self.is_over = False

        # The sample's class is of an earlier loading.
        earlier = type(sample[Cell(0, 0)])
        room_class = getattr(sys.modules[earlier.__module__], earlier.__name__, earlier)
        hear_attributes(room_class, self.hear_attribute)
        hearers = {"connectRooms": self.connect, "getUnvisitedNeighbors": self.ask, "countUnvisited": self.ask}
        for wanted, around in hearers.items():
            name = name_in(sample.maze, wanted, is_method=True)
            if name:
                setattr(self.maze_class, name, Heard(inspect.getattr_static(self.maze_class, name), around))

    def ask(self, method: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        self.note_idle_turn()
        return method(*arguments, **named)

    def connect(self, method: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        rooms = [room for room in (*arguments, *named.values()) if self.names.cell_of(room)]
        if len(rooms) != 2 or self.is_connecting:
            return method(*arguments, **named)
        self.note_idle_turn()
        self.note_door(*rooms, sys._getframe(1), was_open=self.is_whole(*rooms))
        self.is_connecting = True
        try:
            return method(*arguments, **named)
        finally:
            self.is_connecting = False
            self.see_if_door_is_whole()

    def hear_attribute(self, room: Any, name: str, frame: types.FrameType) -> None:
        # Most are set as the room is made, and can be no door.
        if not self.run.closely and isinstance(getattr(room, name, None), (type(None), int)):
            return
        cell = self.names.cell_of(room)
        if not cell:
            return
        if self.run.closely and not self.is_over and bool(self.names.get(room, "visited")) != (cell in self.marked):
            self.marked ^= {cell}
            self.report.write("marked", room=cell, visited=cell in self.marked)
        for other in () if self.is_connecting else (self.names.get(room, door) for door in DOORS):
            to = self.names.cell_of(other)
            if to and to != cell and frozenset((cell, to)) not in self.doors:
                self.note_door(room, other, frame, was_open=False)
        self.see_if_door_is_whole()

    def is_whole(self, room: Any, other: Any) -> bool:
        here, there = self.names.cell_of(room), self.names.cell_of(other)
        out, back = door_between(here, there), door_between(there, here)
        return bool(out and back) and self.names.leads(room, out, there) and self.names.leads(other, back, here)

    def see_if_door_is_whole(self) -> None:
        if self.half_made and self.is_whole(*self.half_made):
            self.half_made = None

    def note_door(self, room: Any, other: Any, frame: types.FrameType, was_open: bool) -> None:
        pair = self.names.cell_of(room), self.names.cell_of(other)
        is_new = frozenset(pair) not in self.doors
        self.doors.add(frozenset(pair))
        if len(self.reached) == len(self.names.cells) and is_new and not self.is_over:
            self.stop_writing()
        if not was_open and (is_new or self.is_over):
            self.idle_turns, self.last_door_at, self.program.has_asked = 0, time.monotonic(), False
        if self.is_over:
            return
        if is_new:
            self.tell_of_half_door()
            self.half_made = room, other
            if self.run.closely:
                self.loop.note_door(frame)
        self.reached.update(pair)
        self.report.write("door", rooms=pair, place=self.program.place_of(frame))

    def tell_of_half_door(self) -> None:
        if self.half_made:
            self.report.write("half-door")

    def stop_writing(self) -> None:
        self.loop.end_pass()
        self.is_over = self.loop.is_over = True

    def note_idle_turn(self) -> None:
        self.idle_turns += 1
        if self.idle_turns > 1000 + MOST_IDLE_TURNS_PER_ROOM * len(self.names.cells):
            place = self.program.place_of_loop(sys._getframe())
            if self.program.has_asked and len(self.reached) == len(self.names.cells):
                self.stop("unable", "It goes on asking for input, and Enter is not enough.", place)
            self.stop("endless", "", place)

    def stop(self, how: str, detail: str, place: Place | None) -> NoReturn:
        self.stop_writing()
        self.report.write("ended", how=how, detail=detail, place=place, file=self.loop.file)
        self.report.leave()

    def out_of_time(self, frame: types.FrameType) -> None:
        is_slow = time.monotonic() - self.last_door_at < self.report.seconds / 2 or draws_pictures()
        self.stop("slow" if is_slow else "timed-out", f"{self.report.seconds:g}", self.program.place_of_loop(frame))

    def watch(self) -> None:
        """As the assignment's own test does: Maze(), generate() and print()."""
        self.report.start_clock(self.out_of_time)
        random.seed(self.run.seed)
        try:
            sys.settrace(self.loop.hear_call if self.run.closely else None)
            maze = self.maze_class(self.run.rows, self.run.cols)
            getattr(maze, self.generate)()
            sys.settrace(None)
            made = StudentMaze(self.program, maze, self.run.rows, self.run.cols)
        except BaseException as error:
            sys.settrace(None)
            self.program.print_traceback(error)
            finding = self.program.finding_for(error)
            self.stop("raised" if finding.code != "not-judged" else "unable", finding.message, finding.place)
        if not self.is_over:
            self.tell_of_half_door()
        self.stop_writing()
        doors = sorted(made.doors())
        self.report.write("ended", how="returned", place=self.loop.last, file=self.loop.file, doors=doors)
        if self.run.closely and name_in(maze, "print", is_method=True):
            printed = attempt(self.program, "print", lambda _: printed_by(made)[0])
            if isinstance(printed, Finding):
                self.report.write_check("print", printed)
            else:
                self.report.write("printed", text=printed, place=self.program.place_of_def(made.method("print")))


def watch_all(program: Program, runs: list[Run]) -> None:
    def sample_with_generate(_: Program) -> StudentMaze:
        sample = StudentMaze.for_trial(program)
        sample.method("generate")
        return sample

    sample = attempt(program, "generate", sample_with_generate)
    if isinstance(sample, Finding):
        program.report.write_check("generate", sample)
        return
    program.report.write_check("generate", sample.passed("", "generate"))
    # A program that animates its maze may be slow, and the further runs only make the verdict surer.
    enough = time.monotonic() + program.report.seconds / 2
    for run in runs:
        if run is not runs[0] and time.monotonic() > enough:
            break
        screen.echoes = run is runs[0]
        clock.sleep(1000)
        program.report.write("run", seed=str(run.seed), rows=run.rows, cols=run.cols)
        Watcher(program, sample, run).watch()
    screen.echoes = False
    files = attempt(program, "writeToFile and load", try_files)
    if files:
        program.report.write_check("writeToFile and load", files)
