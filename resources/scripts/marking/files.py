"""Tries the optional challenge: a maze that is written and loaded again must have the same doors."""

from __future__ import annotations

import os
import random

from .names import name_in
from .program import Program
from .report import Finding
from .rooms import StudentMaze

# With enough doors that one which is lost must show, and few enough rooms for pickle's recursion.
LEAST_SIZE = (4, 5)
NAME = "maze.txt"


def try_files(program: Program) -> Finding | None:
    maze_class = program.load()
    # Nothing is to be written among the student's files.
    os.chdir(os.path.dirname(program.report.file.name))
    try:
        return write_and_load(program, maze_class, max(program.trial_size, LEAST_SIZE))
    except OSError as error:
        return Finding("not-judged", f"{program.finding_for(error).message} It may need a folder of its own.")


def write_and_load(program: Program, maze_class: type, size: tuple[int, int]) -> Finding | None:
    maze = maze_class(*size)
    write, load = (name_in(maze, wanted, is_method=True) for wanted in ("writeToFile", "load"))
    if not write:
        return Finding("remark", "There is a load, but no writeToFile with which to try it.") if load else None
    random.seed(1)
    getattr(maze, name_in(maze, "generate", is_method=True) or "")()
    written = StudentMaze(program, maze, *size)
    if any(is_stub(getattr(maze, name)) for name in (write, load) if name):
        return Finding("remark", "The optional challenge is begun, but not finished.")
    getattr(maze, write)(NAME)
    if not load:
        return Finding("remark", "There is a writeToFile, but no load: that is half of the optional challenge.")
    doors = written.doors()
    if any(door[::-1] not in doors for door in doors):
        return Finding("not-judged", "It could not be tried, since generate() makes doors that lead only one way.")

    # A load may fill the maze that it is called on, or return a new one.
    empty = maze_class(*size)
    returned = getattr(empty, load)(NAME)
    try:
        loaded = StudentMaze(program, returned if isinstance(returned, maze_class) else empty, *size, "load")
    except Finding as finding:
        return Finding("wrong-file", finding.message, program.place_of_def(getattr(empty, load)))
    for has, differing in (("lacks the", doors - loaded.doors()), ("has a new", loaded.doors() - doors)):
        if differing:
            message = "After writeToFile and load, the maze {} door from {} to {}.".format(has, *min(differing))
            return Finding("wrong-file", message + " Open the file to see which of the two is at fault.")
    return written.passed("A maze that is written and loaded has the same doors.", "writeToFile", "load")


def is_stub(method: object) -> bool:
    """Whether it does nothing, as one that was left with "pass"."""
    return not getattr(getattr(method, "__code__", None), "co_names", True)
