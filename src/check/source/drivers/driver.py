"""Runs program.py as its judge would: as a whole program, or by calling its function."""

from __future__ import annotations

import builtins
import io
import os
import sys

# Importing `typing` would double the time that a small program takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

FILE = "program.py"
# What LeetCode imports unasked, in its order.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
)

plain_open = io.open


def open_or_input(file: str, mode: str = "r", *rest: Any, **options: Any) -> Any:
    """Whatever file the program reads, it finds the input there."""
    try:
        return plain_open(file, mode, *rest, **options)
    except FileNotFoundError:
        if "r" not in mode:
            raise
        return plain_open("input.txt", mode, *rest, **options)


def show_own_frames(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import traceback

    frames: list[TracebackType] = []
    while trace:
        if frames or trace.tb_frame.f_code.co_filename == FILE:
            frames.append(trace)
        trace = trace.tb_next
    # A recursion without end has half a million.
    traceback.print_exception(kind, error, frames[-20:][0] if frames else None)


def load(name: str, given: dict[str, Any]) -> dict[str, Any]:
    # Last, and only now, so that no file beside the source is run unless the program itself imports it.
    if (folder := os.environ.get("MAZELAB_SOURCE_FOLDER")) and folder not in sys.path:
        sys.path.append(folder)
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(given, __file__=FILE)
    exec(CODE, vars(module))
    return vars(module)


def run_program() -> None:
    load("__main__", {})


def serve(method: str, count: int, is_void: bool, is_leetcode: bool) -> None:
    import json

    given: dict[str, Any] = {}
    if is_leetcode:
        for name in [*MODULES.split(), "builtins", "typing"]:
            exec(f"from {name} import *", given)
        exec(f"import {MODULES.replace(' ', ', ')}", given)
        sys.setrecursionlimit(550_000)
    source, output = sys.stdin, sys.stdout
    while all(lines := [source.readline() for _ in range(count)]):
        scope = load("solution", given)
        owner: Any = scope.get("Solution")
        function = getattr(owner(), method) if hasattr(owner, method) else scope[method]
        arguments = [json.loads(line) for line in lines]
        result = function(*arguments)
        text = json.dumps(arguments[0] if is_void else result, separators=(",", ":"), default=repr)
        output.write(f"\x1e{'None' if text == 'null' else text}\n")
        output.flush()


with plain_open(FILE, encoding="utf-8") as program:
    CODE = compile(program.read(), FILE, "exec", dont_inherit=True)
# This script's own globals must outlive the `__main__` that the program takes over.
DRIVER = sys.modules["__main__"]
builtins.open = io.open = open_or_input  # type: ignore[assignment]
sys.excepthook = show_own_frames
sys.argv[0] = FILE
