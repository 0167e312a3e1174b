"""Finds the assignment's names in a student's objects, also where they are spelt a little differently."""

from __future__ import annotations

import difflib
from typing import Any, Iterable

# Clockwise, with the step in rows and columns to the room on that side.
DOORS = {"roomToNorth": (-1, 0), "roomToEast": (0, 1), "roomToSouth": (1, 0), "roomToWest": (0, -1)}
ROOM_ATTRIBUTES = ("row", "col", "visited", *DOORS)
# Two slips in a long name. "roomToNorth" and "roomToSouth" have 0.82, and must stay apart.
LEAST_LIKENESS = 0.85
SYNONYMS = {"numRows": ("height",), "numCols": ("width", "numColumns"), "writeToFile": ("save",), "rooms": ("grid",)}


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def near_name(wanted: str, names: Iterable[str]) -> str | None:
    own = {plain(name): name for name in sorted(names, reverse=True) if not name.startswith("__")}
    key = plain(wanted)
    if wanted in own.values():
        return wanted
    # The door's direction alone tells it from the others.
    ending = key[len("roomto") :] if wanted in DOORS else ""
    found = (
        [name for name in own if name == key]
        or [name for name in own if ending and ending in name]
        or [name for name in difflib.get_close_matches(key, own, cutoff=LEAST_LIKENESS) if not ending]
        or [name for name in own if name.startswith(key) or (len(name) > 3 and key.startswith(name))]
        or [name for name in own if len(name) > 3 and key.endswith(name) and name != "rooms"]
        or [name for name in own for other in SYNONYMS.get(wanted, ()) if name.startswith(plain(other))]
    )
    return own[min(found, key=len)] if found else None


def name_in(holder: Any, wanted: str, is_method: bool = False) -> str | None:
    if hasattr(holder, wanted):
        return wanted
    names = [name for name in dir(holder) if callable(getattr(type(holder), name, None)) == is_method]
    return near_name(wanted, names)
