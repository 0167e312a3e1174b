"""Tries getUnvisitedNeighbors on every room.

A wrong answer comes from the line that puts a room on the list, but what is wrong is nearly always the test round that
line. So each call is traced, to learn which line offers which room, and the test is then looked up in the source.
"""

from __future__ import annotations

import ast
import sys
import types
from typing import Any, NamedTuple

from .program import Program
from .report import Cell, Finding, Place
from .rooms import StudentMaze, beside, door_between


class Call(NamedTuple):
    room: Cell
    wanted: list  # Of the neighbours, those that are unvisited.
    given: list
    offered_at: dict  # The place of the line that last put each room on a list.
    is_list: bool


def traced_call(maze: StudentMaze, room: Cell, unvisited: list[Cell]) -> Call:
    offered_at: dict[Cell | None, Place] = {}
    held: set[tuple[int, Cell | None]] = set()
    method = maze.method("getUnvisitedNeighbors")
    definition = last = maze.program.place_of_def(method)

    def follow(frame: types.FrameType, event: str, result: Any) -> Any:
        nonlocal last
        if Place(frame.f_code.co_filename, frame.f_code.co_firstlineno) != definition:
            return None
        for rooms in (*frame.f_locals.values(), result):
            for cell in map(maze.cell_of, rooms if isinstance(rooms, (list, set)) else ()):
                if last and (id(rooms), cell) not in held:
                    held.add((id(rooms), cell))
                    offered_at[cell] = last
        last = maze.program.place_of(frame)
        return follow

    for cell in maze.cells:
        maze.set(cell, "visited", cell == room or (cell in maze.neighbours(room) and cell not in unvisited))
    sys.settrace(follow)
    try:
        result = method(maze[room])
        given = [maze.cell_of(each) for each in result or ()]
    finally:
        sys.settrace(None)
    if result is None and unvisited:
        raise Finding("missed-neighbour", f"For {room} it returns None. It should return the list.", definition, room)
    if None in given:
        raise Finding("not-judged", "It gives something other than the rooms themselves, which could not be checked.")
    return Call(room, unvisited, given, offered_at, isinstance(result, list))


def test_round(program: Program, offer: Place | None, is_of_bounds: bool) -> Place | None:
    """The `if` round that line which compares numbers, or which asks whether a room is visited."""
    if not offer:
        return None
    tests = [statement.test for statement in program.statements_round(offer, ast.If)]
    sign = ("Lt", "Gt", "NotEq", "In(") if is_of_bounds else ("isited",)
    fitting = [test for test in tests if any(word in ast.dump(test) for word in sign)] or tests
    return Place(offer.file, fitting[-1].lineno) if fitting else offer


def hold_against_wanted(maze: StudentMaze, call: Call, calls: list[Call]) -> None:
    program, room = maze.program, call.room
    definition = program.place_of_def(maze.method("getUnvisitedNeighbors"))
    for given in call.given:
        offer, gives = call.offered_at.get(given), f"It gives {given} as a neighbour of {room}"
        if given in maze.neighbours(room) and given not in call.wanted:
            maze.give_up_if_it_keeps_its_own_record()
            message = f"{gives}, though that is visited. It should give only rooms whose visited is False."
            raise Finding("visited-neighbour", message, test_round(program, offer, False) or definition, given, room)
        if given in (Cell((room.row - 1) % maze.rows, room.col), Cell(room.row, (room.col - 1) % maze.cols)):
            if given not in call.wanted:
                across = f"right across a maze of {maze.rows} x {maze.cols}"
                message = f"{gives}, {across}. In Python an index of -1 wraps round, with no error."
                raise Finding("negative-index", message, test_round(program, offer, True) or definition, given, room)
        elif given not in call.wanted:
            message = f"{gives}, but the two are not side by side."
            raise Finding("not-adjacent", message, offer or definition, given, room)
    for missed in (cell for cell in call.wanted if cell not in call.given):
        maze.give_up_if_it_keeps_its_own_record()
        door = door_between(room, missed) or ""
        elsewhere = filter(None, (each.offered_at.get(beside(each.room, door)) for each in calls))
        message = f"It leaves out {missed}, which is unvisited and {door[len('roomTo'):].lower()} of {room}."
        place = test_round(program, next(elsewhere, None), True) or definition
        raise Finding("missed-neighbour", message, place, missed, room)


def try_neighbours(program: Program, rows: int, cols: int) -> Finding:
    calls: list[Call] = []
    # Both ways round, since a test against the wrong side's length is too lax on one and too strict on the other.
    for size in ((rows, cols), (cols, rows)):
        maze = StudentMaze.blank(program, *size)
        calls = [traced_call(maze, room, maze.neighbours(room)) for room in maze.cells]
        calls += [traced_call(maze, room, [one]) for room in maze.cells for one in maze.neighbours(room)]
        calls += [traced_call(maze, room, []) for room in maze.cells]
        for call in calls:
            hold_against_wanted(maze, call, calls)
    remarks = () if all(call.is_list for call in calls) else ("The assignment asks for a list.",)
    return maze.passed("It gives just the unvisited neighbours.", "getUnvisitedNeighbors", remarks=remarks)
