"""A student's maze, seen through the assignment's names."""

from __future__ import annotations

import copy
import re
import sys
import types
from typing import Any, Callable, Iterator

from .names import DOORS, ROOM_ATTRIBUTES, name_in
from .program import TRIAL_SIZES, Program
from .report import Cell, Finding


def beside(cell: Cell, door: str) -> Cell:
    return Cell(cell.row + DOORS[door][0], cell.col + DOORS[door][1])


def door_between(cell: Cell, other: Cell) -> str | None:
    return next((door for door in DOORS if beside(cell, door) == other), None)


def hear_attributes(room_class: type, heard: Callable[[Any, str, types.FrameType], None]) -> None:
    """Tells of each attribute of a room once it is set, with the frame that set it."""
    usual = room_class.__setattr__

    def set_and_tell(room: Any, name: str, value: Any) -> None:
        usual(room, name, value)
        heard(room, name, sys._getframe(1))

    room_class.__setattr__ = set_and_tell


class StudentMaze:
    """Raises a Finding if the maze does not have the assignment's rooms."""

    def __init__(self, program: Program, maze: Any, rows: int, cols: int, made_by: str = "") -> None:
        self.program, self.maze, self.rows, self.cols = program, maze, rows, cols
        self.cells = [Cell(row, col) for row in range(rows) for col in range(cols)]
        self.constructor = program.place_of_def(type(maze).__init__)
        self.name_of_grid = name_in(maze, "rooms") or "rooms"
        self.grid = getattr(maze, self.name_of_grid, None)
        rows_of_rooms = self.grid if hasattr(self.grid, "__len__") else []
        lengths = [len(row) if hasattr(row, "__len__") else 0 for row in rows_of_rooms]
        if lengths != [cols] * rows:
            has = f" It has {len(lengths)} of {lengths[0]}." if len(set(lengths)) == 1 and lengths[0] else ""
            wanted = f"rooms should be a list of {rows} rows, each a list of {cols} rooms.{has}"
            raise self.unfit(f"After {made_by or f'Maze({rows}, {cols})'}, {wanted}")
        first = self[Cell(0, 0)]
        self.names = {wanted: name_in(first, wanted) or "" for wanted in ROOM_ATTRIBUTES}
        for wanted, name in self.names.items():
            if not name:
                place = program.place_of_def(type(first).__init__) or self.constructor
                raise Finding("not-the-assignment", f"rooms[0][0] has no attribute {wanted}.", place)
        for cell in self.cells:
            if self.cell_of(self[cell]) != cell:
                raise self.misplaced(cell)

    @classmethod
    def for_trial(cls, program: Program) -> StudentMaze:
        """Blank, and as small as the student's Maze allows."""
        while True:
            try:
                return cls.blank(program, *program.trial_size)
            except Exception as error:
                if not program.is_refusal(error) or program.trial_size == TRIAL_SIZES[-1]:
                    raise
                program.trial_size = TRIAL_SIZES[TRIAL_SIZES.index(program.trial_size) + 1]

    @classmethod
    def blank(cls, program: Program, rows: int, cols: int) -> StudentMaze:
        """With no door and no room visited, though its constructor may have generated it."""
        made = cls(program, program.load()(rows, cols), rows, cols)
        for cell in made.cells:
            for name, clear in [("visited", False)] + [(door, None) for door in DOORS]:
                if made.get(made[cell], name):
                    made.set(cell, name, clear)
        return made

    def misplaced(self, cell: Cell) -> Finding:
        """The fault is in MazeRoom if a new one does not keep its row and col, and else in Maze."""
        room_class, call = type(self[cell]), f"MazeRoom{cell}"
        is_rooms_fault = self.cell_of(room_class(*cell)) != cell
        room = room_class(*cell) if is_rooms_fault else self[cell]
        has = f"has row {self.get(room, 'row')} and col {self.get(room, 'col')}."
        if is_rooms_fault:
            return Finding("not-the-assignment", f"{call} {has}", self.program.place_of_def(room_class.__init__))
        return self.unfit(f"rooms[{cell.row}][{cell.col}] {has} It should be a {call} of its own.")

    def resized(self, rows: int, cols: int) -> StudentMaze:
        """Only for reading the rooms of another maze of the student's, which may not be made yet."""
        other = copy.copy(self)
        other.rows, other.cols = rows, cols
        other.cells = [Cell(row, col) for row in range(rows) for col in range(cols)]
        return other

    def unfit(self, message: str) -> Finding:
        return Finding("not-the-assignment", message, self.constructor)

    def __getitem__(self, cell: Cell) -> Any:
        return self.grid[cell.row][cell.col]

    def get(self, room: Any, name: str) -> Any:
        return getattr(room, self.names[name], None)

    def set(self, cell: Cell, name: str, value: Any) -> None:
        try:
            setattr(self[cell], self.names[name], value)
        except AttributeError:
            raise Finding("not-judged", f"A room's {name} cannot be set from outside, so this could not be tried.")

    def cell_of(self, room: Any) -> Cell | None:
        row, col = getattr(room, self.names["row"], None), getattr(room, self.names["col"], None)
        is_inside = isinstance(row, int) and isinstance(col, int) and 0 <= row < self.rows and 0 <= col < self.cols
        return Cell(row, col) if is_inside else None

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [beside(cell, door) for door in DOORS if beside(cell, door) in self.cells]

    def walls(self) -> Iterator[tuple[Cell, Cell]]:
        return ((cell, other) for cell in self.cells for other in self.neighbours(cell) if cell < other)

    def doors(self) -> set[tuple[Cell, Cell]]:
        """From each room to each room beside it that it leads to."""
        ways = ((cell, door) for cell in self.cells for door in DOORS)
        return {(cell, beside(cell, door)) for cell, door in ways if self.leads(self[cell], door, beside(cell, door))}

    def leads(self, room: Any, door: str, to: Cell) -> bool:
        return self.cell_of(self.get(room, door)) == to

    def attribute(self, wanted: str) -> Any:
        return getattr(self.maze, name_in(self.maze, wanted) or wanted, None)

    def give_up_if_it_keeps_its_own_record(self) -> None:
        """Its methods may then rightly take no notice of rooms that are marked from outside."""
        for name in getattr(self.maze, "__dict__", {}):
            if re.search("visit|seen|remain|left", name, re.IGNORECASE):
                raise Finding("not-judged", f"It seems to go by self.{name}, so it could not be tried by itself.")

    def name_of(self, wanted: str) -> str:
        name = name_in(self.maze, wanted, is_method=True)
        if not name:
            raise Finding("not-the-assignment", f"The class Maze has no method {wanted}.")
        return name

    def method(self, wanted: str) -> Callable[..., Any]:
        return getattr(self.maze, self.name_of(wanted))

    def passed(self, message: str, *wanted: str, remarks: tuple[str, ...] = ()) -> Finding:
        """With a remark on any of those names that the student has spelt otherwise."""
        for name in wanted:
            own = self.names.get(name) or name_in(self.maze, name, name not in ("rooms", "numRows", "numCols"))
            if own != name:
                remarks += (f"The assignment's name for {own} is {name}.",)
        return Finding("remark" if remarks else "ok", " ".join((message, *remarks)))
