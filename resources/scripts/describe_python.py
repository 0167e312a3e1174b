"""Prints what Mazewright needs to know of this Python as JSON. The arguments name modules to look for."""

import sys

# The current folder may have a file with the name of one of these modules.
if sys.path[0] == "":
    del sys.path[0]

import importlib.util
import json
import sysconfig

lacking = [name for name in sys.argv[1:] if importlib.util.find_spec(name) is None]
print(json.dumps({"version": "%d.%d" % sys.version_info[:2], "platform": sysconfig.get_platform(), "lacks": lacking}))
