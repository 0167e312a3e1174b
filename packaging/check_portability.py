"""Compiles every source for Windows, and with libc++ as macOS does, without making any program.

The arguments are the compile_commands.json of a build for Linux, and a clang++. Qt's headers choose their system
by the compiler's own macros, so those of Linux serve.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

# Linux keeps these among its own headers, which a compiler for Windows must not see.
LIBRARY_HEADERS = ("CLI", "geos", "geos_c.h", "gif_lib.h", "nlohmann", "rapidcheck", "rapidcheck.h", "utf8", "utf8.h")


class Compiler(NamedTuple):
    name: str
    command: list[str]


class Unit(NamedTuple):
    file: str
    flags: list[str]


def units_in(database: Path) -> list[Unit]:
    units = []
    for entry in json.loads(database.read_text()):
        words = shlex.split(entry["command"])
        flags = [flag for flag in words[1 : words.index("-o")] if flag != "-Wno-restrict"]
        # The benchmark is for Linux alone, and Qt's tools write the other two.
        if not any(part in entry["file"] for part in ("/benchmark.dir/", "_resources_", "/qrc_", "/mocs_")):
            units.append(Unit(entry["file"], flags))
    return units


def compiles(compiler: Compiler, unit: Unit) -> bool:
    command = [*compiler.command, *unit.flags, "-Werror", "-fsyntax-only", unit.file]
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    if result.returncode != 0:
        print(f"With {compiler.name}:\n{result.stderr}", flush=True)
    return result.returncode == 0


def main(database: str, clang: str) -> int:
    with tempfile.TemporaryDirectory() as headers, ThreadPoolExecutor(os.cpu_count()) as pool:
        for name in LIBRARY_HEADERS:
            Path(headers, name).symlink_to(Path("/usr/include", name))
        windows = ["x86_64-w64-mingw32-g++-posix", "-isystem", headers, "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-DNOGDI"]
        compilers = [Compiler("MinGW", windows), Compiler("libc++", [clang, "-stdlib=libc++"])]
        runs = [pool.submit(compiles, compiler, unit) for compiler in compilers for unit in units_in(Path(database))]
        passed = sum(run.result() for run in runs)
    print(f"{passed} of {len(runs)} units compile")
    return 0 if runs and passed == len(runs) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
