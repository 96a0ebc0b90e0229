"""Prints where this Python is installed, as paths that each follow a zero byte."""

import site
import sys

paths = [sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), *sys.path]
sys.stdout.buffer.write("".join("\0" + path for path in paths).encode(errors="replace"))
