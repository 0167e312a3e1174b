"""Runs the pacmancode game from the current folder, beginning with one level.

The arguments are the script that starts the game, its mazedata.py, the name of the level's file without ".txt",
and the name of the level's class, which is empty if that is not known.
"""

import re
import runpy
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path, PureWindowsPath
from types import ModuleType
from typing import Any, List


def find_level(mazedata: ModuleType, level_name: str, class_name: str) -> type:
    if class_name:
        return getattr(mazedata, class_name)
    for level in vars(mazedata).values():
        is_level = isinstance(level, type) and issubclass(level, mazedata.MazeBase)
        # A Windows path takes either slash.
        if is_level and PureWindowsPath(str(getattr(level(), "name", ""))).name == level_name:
            return level
    sys.exit(f"mazedata.py has no class for the level {level_name}")


def put_first(mazedata: ModuleType, level: type) -> None:
    load = mazedata.MazeData.loadMaze
    numbers: List[int] = []

    def load_ours_first(data: Any, number: int) -> Any:
        numbers.append(number)
        loaded = load(data, number)
        if number != numbers[0]:
            return loaded
        data.obj = level()
        return loaded and data.obj

    mazedata.MazeData.loadMaze = load_ours_first


def main(script: Path, mazedata_file: Path, level_name: str, class_name: str) -> None:
    # The game may import the file as mazedata, or as part of a package, so it is changed whenever it is loaded.
    execute = SourceFileLoader.exec_module

    def execute_and_change(loader: SourceFileLoader, module: ModuleType) -> None:
        execute(loader, module)
        if Path(loader.path).resolve() == mazedata_file.resolve():
            put_first(module, find_level(module, level_name, class_name))

    SourceFileLoader.exec_module = execute_and_change

    sys.argv[:] = [str(script)]
    sys.path.insert(0, str(script.parent))
    sys.path += [str(mazedata_file.parent), str(script.parent.parent)]
    if re.search(rb"^from \.", script.read_bytes(), re.MULTILINE):
        sys.path[0] = str(script.parent.parent)
        runpy.run_module(f"{script.parent.name}.{script.stem}", run_name="__main__")
    else:
        runpy.run_path(str(script), run_name="__main__")


main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], "".join(sys.argv[4:]))
