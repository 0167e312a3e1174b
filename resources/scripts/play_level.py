"""Runs the pacmancode game in the current folder, beginning with the level that the argument names."""

import runpy
import sys


def main(level_name: str) -> None:
    import mazedata

    levels = [level for level in mazedata.MazeBase.__subclasses__() if getattr(level(), "name", None) == level_name]
    if not levels:
        sys.exit(f"mazedata.py has no class for the level {level_name}")
    load = mazedata.MazeData.loadMaze

    def load_ours_first(data: mazedata.MazeData, number: int) -> None:
        load(data, number)
        if number == 0:
            data.obj = levels[0]()

    mazedata.MazeData.loadMaze = load_ours_first
    runpy.run_path("run.py", run_name="__main__")


sys.path.insert(0, "")
main(sys.argv.pop())
