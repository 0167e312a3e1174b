"""Tries each part of the assignment by itself, so that one fault does not hide or cause another."""

from __future__ import annotations

import ast
import inspect
import types
from typing import Any, Callable

from .names import DOORS, ROOM_ATTRIBUTES
from .neighbours import try_neighbours
from .printing import try_print
from .program import Program
from .report import Cell, Finding, Place, shortened
from .rooms import StudentMaze, door_between, hear_attributes
from .surroundings import draws_pictures


def try_file(program: Program) -> Finding:
    program.load()
    if program.error_after_class:
        finding = program.finding_for(program.error_after_class)
        finding.message += " So would any file that imports this one."
        return finding
    if program.misencoded:
        return Finding("remark", f"{program.misencoded[0]} is not saved as UTF-8, which Python expects.")
    return Finding("ok", "It can be imported.")


def try_room(program: Program) -> Finding:
    maze = StudentMaze.for_trial(program)
    room_class = type(maze[Cell(0, 0)])
    constructor = program.place_of_def(room_class.__init__)
    set_at: dict[str, Place | None] = {}
    hear_attributes(room_class, lambda _, name, frame: set_at.update({name: program.place_of(frame)}))
    if needs_arguments(room_class):
        raise Finding("wrong-default", "MazeRoom() needs arguments. row and col should default to -1.", constructor)
    for call, room, cell in (("MazeRoom(2, 3)", room_class(2, 3), (2, 3)), ("MazeRoom()", room_class(), (-1, -1))):
        for name, wanted in {"row": cell[0], "col": cell[1], "visited": False, **dict.fromkeys(DOORS)}.items():
            has = maze.get(room, name)
            if has != wanted:
                place = constructor if wanted == -1 else set_at.get(maze.names[name]) or constructor
                raise Finding("wrong-default", f"{call} has {name} = {shown(has)}. It should be {wanted}.", place)
    return maze.passed("A new room has the assignment's attributes and defaults.", *ROOM_ATTRIBUTES)


def try_constructor(program: Program) -> Finding:
    maze = StudentMaze.for_trial(program)
    for wanted, count in (("numRows", maze.rows), ("numCols", maze.cols)):
        has = maze.attribute(wanted)
        if has != count:
            raise maze.unfit(f"After Maze{program.trial_size}, {wanted} is {shown(has)}. It should be {count}.")
    maze_class = program.load()
    if needs_arguments(maze_class):
        message = "Maze() needs a size, and the assignment's test gives none. height and width should default to 10."
        raise Finding("wrong-default", message, maze.constructor)
    try:
        StudentMaze(program, maze_class(), 10, 10, made_by="Maze()")
    except Finding as finding:
        finding.code = "wrong-default"
        raise
    return maze.passed("It makes the rooms, 10 by 10 unless it is given a size.", "rooms", "numRows", "numCols")


def try_two_mazes(program: Program) -> Finding:
    maze_class = program.load()
    first = StudentMaze(program, maze_class(*program.trial_size), *program.trial_size)
    rooms = [first[cell] for cell in first.cells]
    second = maze_class(*program.trial_size)
    grid = getattr(second, first.name_of_grid)
    is_shared = getattr(first.maze, first.name_of_grid) is grid
    if is_shared or any(room is other for row in grid for other in row for room in rooms):
        message = "Two mazes share their rooms, so making one changes the other. Each needs a new list in __init__."
        raise Finding("shared-rooms", message, place_of_shared_list(program, first))
    return Finding("ok", "Each has rooms of its own.")


def place_of_shared_list(program: Program, maze: StudentMaze) -> Place | None:
    """A list that stands in the class itself, or else the constructor, whose default it may be."""
    if not maze.constructor:
        return None
    for holder in program.statements_round(maze.constructor, ast.ClassDef):
        for statement in holder.body:
            if any(getattr(name, "id", "") == maze.name_of_grid for name in getattr(statement, "targets", [])):
                return Place(maze.constructor.file, statement.lineno)
    return maze.constructor


def try_connect(program: Program) -> Finding:
    for is_turned_round in (False, True):
        maze = StudentMaze.for_trial(program)
        connect = maze.method("connectRooms")
        set_at: dict[tuple[Cell | None, str], Place | None] = {}
        hear_attributes(
            type(maze[Cell(0, 0)]),
            lambda room, name, frame: set_at.update({(maze.cell_of(room), name): program.place_of(frame)}),
        )
        wanted: dict[tuple[Cell, str | None], Any] = {}
        for wall in maze.walls():
            first, second = reversed(wall) if is_turned_round else wall
            set_at.clear()
            connect(maze[first], maze[second])
            wanted[first, door_between(first, second)] = maze[second]
            wanted[second, door_between(second, first)] = maze[first]
            hold_doors_against(maze, wanted, (first, second), set_at)
    return maze.passed("It sets the door in both rooms, in all four directions.", "connectRooms")


def hold_doors_against(maze: StudentMaze, wanted: dict, pair: tuple[Cell, Cell], set_at: dict) -> None:
    call = "Given {} and {}, it".format(*pair)
    definition = maze.program.place_of_def(maze.method("connectRooms"))
    for cell in maze.cells:
        for door in DOORS:
            has, right = maze.get(maze[cell], door), wanted.get((cell, door))
            if has is not right and (has is not None or (cell, maze.names[door]) in set_at):
                should = f"be {maze.cell_of(right)}" if right is not None else "stay None"
                message = f"{call} sets the {door} of {cell} to {maze.cell_of(has) or shown(has)}. It should {should}."
                raise Finding("wrong-side", message, set_at.get((cell, maze.names[door]), definition), *pair)
    ways = [(cell, door_between(cell, other) or "", other) for cell, other in (pair, pair[::-1])]
    lacking = [way for way in ways if maze.get(maze[way[0]], way[1]) is None]
    if not lacking:
        return
    cell, door, other = lacking[0]
    should = f"The {door} of {cell} should be {other}."
    for (room, name), place in set_at.items():
        if room == cell and name not in maze.names.values():
            message = f"{call} sets {name}, which Python takes for a new attribute: it is misspelt. {should}"
            raise Finding("one-way-door", message, place, cell, other)
    for compared in ast.walk(maze.program.trees[definition.file]) if definition else ():
        is_bare_test = isinstance(compared, ast.Expr) and isinstance(compared.value, ast.Compare)
        if is_bare_test and getattr(compared.value.left, "attr", "") == maze.names[door]:
            message = f"{call} only compares with ==, where it should set with =. {should}"
            raise Finding("one-way-door", message, Place(definition.file, compared.lineno), cell, other)
    if len(lacking) == 2:
        raise Finding("no-doors", f"{call} sets no door. {should}", definition, cell, other)
    place = next(iter(set_at.values()), definition)
    raise Finding("one-way-door", f"{call} makes the door one way only. {should}", place, cell, other)


def try_count(program: Program) -> Finding:
    maze = StudentMaze.for_trial(program)
    count = maze.method("countUnvisited")
    for visited, cell in enumerate([None, *maze.cells]):
        if cell:
            maze.set(cell, "visited", True)
        got, wanted = count(), len(maze.cells) - visited
        if got != wanted:
            maze.give_up_if_it_keeps_its_own_record()
            message = f"With {wanted} of the {maze.rows} x {maze.cols} rooms unvisited, it gives {shown(got)}."
            raise Finding("wrong-count", message, program.place_of_def(count))
    return maze.passed("It counts right, from all rooms down to none.", "countUnvisited")


def needs_arguments(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind()
    except TypeError:
        return True
    return False


def shown(value: Any) -> str:
    return shortened(repr(value)) if isinstance(value, (type(None), int, float, str, tuple)) else "something else"


CHECKS: dict[str, Callable[[Program], Finding]] = {
    "MazeRoom": try_room,
    "Maze": try_constructor,
    "Two mazes": try_two_mazes,
    "connectRooms": try_connect,
    "getUnvisitedNeighbors": lambda program: try_neighbours(program, *program.trial_size),
    "countUnvisited": try_count,
    "print": lambda program: try_print(program, *program.trial_size),
    # Last, since a fault in a method is apt to be the cause of one here.
    "The file": try_file,
}


def attempt(program: Program, name: str, check: Callable[[Program], Any]) -> Any:
    """What the check returns, or else the Finding that stopped it."""

    def out_of_time(frame: types.FrameType) -> None:
        message = f"It is still running after {program.report.seconds:g} s."
        code = "not-judged" if draws_pictures() else "endless-loop"
        program.report.write_check(name, Finding(code, message, program.place_of_loop(frame)))

    program.report.write("trying", name=name)
    program.report.start_clock(out_of_time)
    try:
        return check(program)
    except BaseException as error:
        finding = program.finding_for(error)
        if program.is_refusal(error):
            finding.code = "not-judged"
            finding.message += " It refuses what it was tried with, which a real run may never ask of it."
        return finding


def try_all(program: Program) -> None:
    # Nothing else can be tried without these.
    for name, needed in (("The file", Program.load), ("Maze", StudentMaze.for_trial)):
        outcome = attempt(program, name, needed)
        if isinstance(outcome, Finding):
            program.report.write_check(name, outcome)
            return
    program.report.write("usable")
    for name, check in CHECKS.items():
        program.report.write_check(name, attempt(program, name, check))
