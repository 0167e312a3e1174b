"""Follows the student's own loop, so that its run can be shown in their code and with their stack.

Only the functions that make doors are traced. Their lines are cut into passes, at the head of the outermost loop and at
each call or return, and a pass is written down if it made a door or changed the stack.
"""

from __future__ import annotations

import ast
import collections
import os
import re
import types
from typing import Any, Callable, NamedTuple

from .program import Program
from .report import Cell, Place
from .rooms import StudentMaze

LISTS = (list, collections.deque)


class Outline(NamedTuple):
    heads: set  # The lines at which a pass begins.
    stack: list  # Such as ["self", "stack"]. Empty if the function has none.


def names_along(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute):
        return names_along(node.value) + [node.attr]
    return [node.id] if isinstance(node, ast.Name) else [""]


def outline_of(function: ast.AST) -> Outline:
    loops = [node for node in ast.walk(function) if isinstance(node, (ast.While, ast.For))]
    inner = {id(node) for loop in loops for statement in loop.body for node in ast.walk(statement)}
    # Up to Python 3.9, "while True" is no line of its own.
    heads = {
        loop.body[0].lineno if isinstance(getattr(loop, "test", None), ast.Constant) else loop.lineno
        for loop in loops
        if id(loop) not in inner
    }
    nodes = [node for node in ast.walk(function) if isinstance(node, (ast.Name, ast.Attribute))]
    made_in_loop = [names_along(node) for node in nodes if id(node) in inner and isinstance(node.ctx, ast.Store)]
    named = [names for names in map(names_along, nodes) if re.search("stack|queue", names[-1], re.IGNORECASE)]
    popped = [names[:-1] for names in map(names_along, nodes) if names[-1] in ("pop", "popleft")]
    # "Stack" is a class, and a list that is made anew in the loop holds the neighbours.
    stacks = [names for names in named if not names[-1].istitle()]
    stacks += [names for names in popped if names not in made_in_loop]
    return Outline(heads, stacks[0] if stacks else [])


class TheirLoop:
    def __init__(self, program: Program, maze: StudentMaze, generate: Any, on_pass: Callable[[], None]) -> None:
        self.program, self.maze, self.on_pass = program, maze, on_pass
        self.first = program.place_of_def(generate)
        self.file = self.first.file if self.first else ""
        self.outlines: dict[types.CodeType, Outline] = {}
        self.lines: set[int] = set()
        self.last: Place | None = None
        self.stack: list[Cell] | None = None
        self.ends_of_stack: list[Any] = []
        self.written_stack: list[Cell] = []
        self.has_made_door = False
        self.is_over = False

    def adopt(self, frame: types.FrameType) -> None:
        code = frame.f_code
        if code not in self.outlines:
            inside = Place(code.co_filename, frame.f_lineno)
            functions = self.program.statements_round(inside, ast.FunctionDef)
            self.outlines[code] = outline_of(functions[-1]) if functions else Outline(set(), [])
        frame.f_trace = self.follow

    def note_door(self, frame: types.FrameType | None) -> None:
        if self.has_made_door:
            self.end_pass()
        self.has_made_door = True
        while frame:
            if frame.f_code.co_filename == self.file and frame.f_code.co_name != "__init__":
                self.adopt(frame)
                self.lines.add(frame.f_lineno)
            frame = frame.f_back

    def hear_call(self, frame: types.FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code not in self.outlines and (code.co_filename, code.co_firstlineno) != self.first:
            return None
        self.adopt(frame)
        return self.follow(frame, event, value)

    def follow(self, frame: types.FrameType, event: str, _: Any) -> Any:
        outline = self.outlines[frame.f_code]
        is_head = event == "line" and frame.f_lineno in outline.heads
        if is_head:
            self.on_pass()
        if not self.is_over:
            self.read_stack(frame, outline, event)
            if is_head or (event in ("call", "return") and frame.f_back.f_code is frame.f_code):
                self.end_pass()
        if event == "line":
            self.lines.add(frame.f_lineno)
            self.last = Place(self.file, frame.f_lineno)
        return self.follow

    def cell_in(self, entry: Any) -> Cell | None:
        """An entry is a room, its row and column, or a tuple that begins with a room."""
        if not isinstance(entry, (tuple, list)) or not entry:
            return self.maze.cell_of(entry)
        if len(entry) == 2 and entry[0] in range(self.maze.rows) and entry[1] in range(self.maze.cols):
            return Cell(*entry)
        return self.maze.cell_of(entry[0])

    def read_stack(self, frame: types.FrameType, outline: Outline, event: str) -> None:
        if outline.stack:
            self.read_list(frame, outline.stack)
        elif event in ("call", "return") and frame.f_back.f_code is frame.f_code:
            # A recursive backtracker's stack is its calls.
            self.stack = self.stack or []
            arguments = [frame.f_back.f_locals.get(name) for name in frame.f_code.co_varnames]
            numbers = tuple(each for each in arguments if type(each) is int)[:2]
            cell = next(filter(None, map(self.cell_in, [*arguments, numbers])), None)
            self.stack = self.stack[:-1] if event == "return" else self.stack + [cell] if cell else self.stack

    def read_list(self, frame: types.FrameType, names: list[str]) -> None:
        held = frame.f_locals.get(names[0], frame.f_globals.get(names[0]))
        for name in names[1:]:
            held = getattr(held, name, None)
        # The student may have a class of their own round the list.
        inside = getattr(held, "__dict__", {}).values()
        entries = next((each for each in (held, *inside) if isinstance(each, LISTS)), None)
        if entries is None:
            return
        ends = [entries[0], entries[-1]] if entries else []
        has_same_ends = [*map(id, ends)] == [*map(id, self.ends_of_stack)]
        if has_same_ends and self.stack is not None and len(entries) == len(self.stack):
            return
        cells = [self.cell_in(entry) for entry in entries]
        if None not in cells:
            self.note_change(self.stack or [], cells)
            self.stack, self.ends_of_stack = cells, ends

    def note_change(self, old: list[Cell], new: list[Any]) -> None:
        if len(new) == len(old) + 1:
            self.program.report.write("pushed", room=new[-1] if new[:-1] == old else new[0], place=self.last)
        elif len(new) == len(old) - 1:
            self.program.report.write("popped", room=old[-1] if old[:-1] == new else old[0], place=self.last)

    def end_pass(self) -> None:
        if self.has_made_door or self.written_stack != (self.stack or []):
            kept = len(os.path.commonprefix([self.written_stack, self.stack or []]))
            added = self.stack[kept:] if self.stack is not None else None
            self.program.report.write("pass", lines=sorted(self.lines), kept=kept, added=added)
            self.written_stack = self.stack or []
        self.has_made_door = False
        self.lines = set()
