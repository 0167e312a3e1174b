"""Loads a student's files, and says where in them something happened."""

from __future__ import annotations

import ast
import builtins
import importlib.machinery
import inspect
import json
import os
import sys
import traceback
import types
from typing import Any, Iterable

from .names import near_name
from .report import Finding, Place, Report, shortened

# Some 3,000 lines. Mazewright shows no more of a file.
MOST_CHARACTERS_SHOWN = 100_000
# Not square, so that rows and columns cannot be mixed up unnoticed, and with rooms that touch no edge. The larger are
# for a Maze that refuses a small size.
TRIAL_SIZES = ((3, 4), (6, 7), (10, 11))


class Loaded(BaseException):
    """Stops a test that the program runs by itself when it is imported."""


class Program:
    def __init__(self, path: str, report: Report) -> None:
        self.path, self.report = path, report
        self.folder = os.path.dirname(path)
        self.trees: dict[str, ast.Module] = {}
        self.compiled: dict[str, types.CodeType] = {}
        self.modules_before = set(sys.modules)
        self.misencoded: list[str] = []
        self.trial_size = TRIAL_SIZES[0]
        self.has_asked = False  # For input, since this was last cleared.
        self.error_after_class: BaseException | None = None
        sys.path.insert(0, self.folder)
        usual = importlib.machinery.SourceFileLoader.get_code
        importlib.machinery.SourceFileLoader.get_code = lambda loader, name: (
            self.code_of(loader.path) if self.owns(loader.path) else usual(loader, name)
        )

    def owns(self, file: str) -> bool:
        return os.path.dirname(file) == self.folder

    def code_of(self, file: str) -> types.CodeType:
        """A letter that is not UTF-8 is nearly always in a comment or a message, where it does no harm."""
        if file not in self.compiled:
            with open(file, "rb") as source:
                data = source.read()
            text = data.decode(json.detect_encoding(data), errors="replace").replace("\r\n", "\n")
            if "\ufffd" in text and "coding" not in "".join(text.splitlines()[:2]):
                self.misencoded.append(os.path.basename(file))
            self.report.write("source", file=file, text=text[:MOST_CHARACTERS_SHOWN])
            self.trees[file] = ast.parse(text, file)
            self.compiled[file] = compile(text, file, "exec", dont_inherit=True)
        return self.compiled[file]

    def load(self) -> type:
        """The class Maze, from files that are run anew, so that no check is upset by an earlier one."""

        def stop_at_test(frame: types.FrameType, event: str, _: Any) -> None:
            if event == "call" and frame.f_code.co_name.startswith("generate") and maze_class():
                raise Loaded

        def answer_at_top(_: Any = "") -> str:
            if maze_class():
                raise Loaded
            return "10"

        def maze_class() -> type | None:
            classes = {name: value for name, value in vars(module).items() if isinstance(value, type)}
            return classes.get(near_name("Maze", [name for name in classes if "room" not in name.lower()]) or "")

        for name in set(sys.modules) - self.modules_before:
            if self.owns(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
        module = types.ModuleType(os.path.splitext(os.path.basename(self.path))[0])
        module.__file__ = self.path
        sys.modules.setdefault(module.__name__, module)
        code = self.code_of(self.path)
        builtins.input = answer_at_top
        try:
            sys.setprofile(stop_at_test)
            exec(code, vars(module))
        except BaseException as error:
            if not maze_class():
                raise
            if not isinstance(error, (Loaded, SystemExit)):
                self.error_after_class = error
        finally:
            sys.setprofile(None)
            builtins.input = self.press_enter
        found = maze_class()
        if not found:
            raise Finding("not-the-assignment", "The file has no class Maze.")
        return found

    def press_enter(self, _: Any = "") -> str:
        self.has_asked = True
        return ""

    def places_in(self, frames: Iterable[tuple[types.FrameType, int]]) -> list[Place]:
        places = [Place(frame.f_code.co_filename, line) for frame, line in frames]
        return [place for place in places if place.file in self.trees]

    def place_of(self, frame: types.FrameType | None) -> Place | None:
        """The nearest line of the student's that led to the frame."""
        while frame and frame.f_code.co_filename not in self.trees:
            frame = frame.f_back
        return Place(frame.f_code.co_filename, frame.f_lineno) if frame else None

    def place_of_def(self, function: Any) -> Place | None:
        code = getattr(inspect.unwrap(function), "__code__", None)
        return Place(code.co_filename, code.co_firstlineno) if code and code.co_filename in self.trees else None

    def statements_round(self, place: Place, *kinds: type) -> list[Any]:
        """Those whose head or body has the line, outermost first."""
        nodes = [node for node in ast.walk(self.trees[place.file]) if isinstance(node, kinds)]
        return [node for node in nodes if node.lineno <= place.line <= node.body[-1].end_lineno]

    def place_of_loop(self, frame: types.FrameType) -> Place | None:
        """The `while` that the frame is stuck in."""
        places = self.places_in(traceback.walk_stack(frame))
        loops = [Place(at.file, loop.lineno) for at in places for loop in self.statements_round(at, ast.While)[-1:]]
        return next(iter(loops + places), None)

    def finding_for(self, error: BaseException) -> Finding:
        if isinstance(error, Finding):
            return error
        places = self.places_in(traceback.walk_tb(error.__traceback__))
        detail = str(error)
        if isinstance(error, SyntaxError) and error.lineno:
            places, detail = [Place(error.filename or self.path, error.lineno)], error.msg
        detail = shortened(f"{type(error).__name__}: {detail}".rstrip(": ."))
        place = places[-1] if places else None
        if isinstance(error, SyntaxError):
            said = f"Python {sys.version_info.major}.{sys.version_info.minor} stops with {detail}."
            if is_of_newer_python(error):
                return Finding("not-judged", f"{said} A newer Python may take it.", place)
            return Finding("exception", said, place)
        if isinstance(error, ImportError) and (error.name or "").lower().startswith(("maze", "room", "stack")):
            advice = "Was that file handed in beside this one, and are its capitals the same?"
            return Finding("exception", f"It stops with {detail}. {advice}", place)
        if isinstance(error, ImportError) or type(error).__name__ == "TclError":
            return Finding("not-judged", f"It needs something that it did not find here: {detail}.", place)
        return Finding("exception", f"It stops with {detail}.", place)

    def is_refusal(self, error: BaseException) -> bool:
        """Whether the student's own raise or assert turns away what a trial has asked, which no real run may ask."""
        places = self.places_in(traceback.walk_tb(error.__traceback__))
        if not places or isinstance(error, (Finding, NotImplementedError)):
            return False
        refusals = (node for node in ast.walk(self.trees[places[-1].file]) if isinstance(node, (ast.Raise, ast.Assert)))
        return any(node.lineno <= places[-1].line <= node.end_lineno for node in refusals)

    def print_traceback(self, error: BaseException) -> None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if self.owns(frame.filename)]
        lines = traceback.format_list(frames[-20:]) + traceback.format_exception_only(type(error), error)
        print("Traceback (most recent call last):", *(shortened(line.rstrip()) for line in lines), sep="\n", flush=True)


def is_of_newer_python(error: SyntaxError) -> bool:
    """The match statement came with 3.10, and f-strings that nest their own quotes with 3.12."""
    is_match = (error.text or "").lstrip().startswith("match ")
    is_f_string = error.msg.startswith("f-string")
    return (is_match and sys.version_info < (3, 10)) or (is_f_string and sys.version_info < (3, 12))
