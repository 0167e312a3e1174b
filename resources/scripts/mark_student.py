"""Marks a student's Maze.py, and writes what it sees to a file, a JSON object on each line.

The arguments are the folder that holds the package mazewright_marking, the program, that file, a time limit in seconds,
and the runs to watch, as runs/SEED,ROWS,COLS,CLOSELY/... With no runs it tries the methods one by one instead.
"""

from __future__ import annotations

import sys

# Python has put the student's folder first, where a file may have the name of one of the standard modules.
if sys.path[0] == "":
    del sys.path[0]
sys.path.append(sys.argv[1])

import os

from mazewright_marking import methods, runs, surroundings
from mazewright_marking.program import Program
from mazewright_marking.report import Report


def main(path: str, events: str, seconds: str, plan: str) -> None:
    # Python names imported files with the system's own slashes, and their folders are held against this one.
    path = os.path.normpath(path)
    surroundings.prepare(path)
    report = Report(events, float(seconds))
    program = Program(path, report)
    planned = [runs.Run(*map(int, run.split(","))) for run in plan.split("/")[1:]]
    if planned:
        runs.watch_all(program, planned)
    else:
        methods.try_all(program)
    report.leave()


main(*sys.argv[2:])
