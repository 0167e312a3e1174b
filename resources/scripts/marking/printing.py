"""Tries print() without knowing its style.

Each inner wall of a small maze is opened in turn, to see which characters change. A print that shows the maze changes
for every wall. If it is a drawing, the wall between two rows must change a line that lies between those rows, and
likewise for columns.
"""

from __future__ import annotations

import random
import re
from statistics import mean
from typing import Any, Iterable, NamedTuple

from .program import Program
from .report import Cell, Finding
from .rooms import StudentMaze, door_between
from .surroundings import draws_pictures, screen

Wall = tuple  # The room above or to the left, and the other.
COLOUR_CODE = re.compile("\x1b\\[[0-9;]*[A-Za-z]")


class Change(NamedTuple):
    line: float
    column: float
    before: str
    after: str


def printed_by(maze: StudentMaze) -> tuple[str, Any]:
    """What print() shows and what it returns. Any chance in it falls the same way each time."""
    random.seed(0)
    screen.take()
    result = maze.method("print")()
    return COLOUR_CODE.sub("", screen.take()), result


def picture_with(program: Program, rows: int, cols: int, doors: Iterable[Wall]) -> str:
    maze = StudentMaze.blank(program, rows, cols)
    for cell in maze.cells:
        maze.set(cell, "visited", True)
    for wall in doors:
        for cell, other in (wall, wall[::-1]):
            maze.set(cell, door_between(cell, other) or "", maze[other])
    return printed_by(maze)[0]


def change_between(before: str, after: str) -> Change | None:
    """Nothing unless a few characters have changed in their places."""
    old, new = before.splitlines(), after.splitlines()
    width = max(map(len, old + new))
    if len(old) != len(new):
        return None
    pairs = [zip(was.ljust(width), now.ljust(width)) for was, now in zip(old, new)]
    spots = [(y, x, was, now) for y, line in enumerate(pairs) for x, (was, now) in enumerate(line) if was != now]
    if not spots or len({spot[0] for spot in spots}) > 5:
        return None
    lines, columns, was, now = zip(*spots)
    return Change(mean(lines), mean(columns), "".join(was), "".join(now))


def misplaced_wall(changes: dict[Wall, Change], maze: StudentMaze) -> Wall | None:
    def lies_between(place: float, ends: list[list[float]]) -> bool:
        return mean(ends[0]) <= place <= mean(ends[1])

    line_of_row = [[at.line for (a, b), at in changes.items() if a.row == b.row == row] for row in range(maze.rows)]
    column_of = [[at.column for (a, b), at in changes.items() if a.col == b.col == col] for col in range(maze.cols)]
    for (cell, other), at in changes.items():
        if cell.row == other.row and not lies_between(at.column, column_of[cell.col : cell.col + 2]):
            return cell, other
        if cell.col == other.col and not lies_between(at.line, line_of_row[cell.row : cell.row + 2]):
            return cell, other
    return None


def is_line_drawing(shut: str, changes: Iterable[Change], cols: int) -> bool:
    """Whether it surely draws walls with + and - and |, or with #, and so can be said to have them wrong."""
    top = re.compile(rf"\+(-+\+){{{cols}}}|#{{{2 * cols + 1}}}")
    return bool(top.search(shut)) and all(set(at.before + at.after) <= set(" -|#") for at in changes)


def try_print(program: Program, rows: int, cols: int) -> Finding:
    maze = StudentMaze.blank(program, rows, cols)
    place = program.place_of_def(maze.method("print"))
    walls = list(maze.walls())
    try:
        result = printed_by(maze)[1]
        shut, bare = picture_with(program, rows, cols, []), picture_with(program, rows, cols, walls)
        opened = {wall: picture_with(program, rows, cols, [wall]) for wall in walls}
        closed = {wall: picture_with(program, rows, cols, set(walls) - {wall}) for wall in walls}
    except Exception:
        # It may need what generate() leaves behind. It is called again after that.
        raise Finding("not-judged", "It could not be tried without generate().")
    if not shut.strip() and not bare.strip():
        if draws_pictures():
            raise Finding("not-judged", "It seems to draw in a window, which could not be checked.")
        returns = " It returns the text, and the assignment's test does not print that." if result else ""
        raise Finding("wrong-print", f"It prints nothing.{returns}", place)

    unseen = [wall for wall in walls if opened[wall] == shut and closed[wall] == bare]
    if unseen == walls:
        raise Finding("not-judged", "What it prints does not follow the rooms' doors, so it could not be checked.")
    if unseen:
        message = "It prints the same whether or not there is a door between {} and {}.".format(*unseen[0])
        raise Finding("wrong-print", message, place, *unseen[0])
    changes = {wall: change for wall in walls if (change := change_between(shut, opened[wall]))}
    unread = Finding("not-judged", "Every door changes what it prints, but its style could not be read.")
    if len(changes) < len(walls):
        raise unread
    misplaced = misplaced_wall(changes, maze)
    inverted = next((wall for wall, at in changes.items() if at.before.isspace()), None)
    if not misplaced and not inverted:
        return maze.passed("It shows every door in its place.", "print")
    if not is_line_drawing(shut, changes.values(), cols):
        raise unread
    wall: tuple[Cell, Cell] = misplaced or inverted
    how = "in the wrong place" if misplaced else "as a wall, and a wall there as a door"
    raise Finding("wrong-print", "It shows the door between {} and {} {}.".format(*wall, how), place, *wall)
