"""Runs a learner's Python as a judge would, each time from fresh globals. Its value is `perform`."""

import atexit
import builtins
import collections
import functools
import gc
import importlib.util
import io
import itertools
import json
import linecache
import os
import sys
import threading
import traceback
import types

FILE = "program.py"
INPUT = "/home/pyodide/input.txt"
LONGEST_ROUTE = 1_000_000

BUILTINS = dict(vars(builtins))
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")

# The status of each os._exit in this run. The first counts, even if the program catches what it raises.
exits = []


class Misuse(BaseException):
    """A key of the page's catalogue, and its argument. `except Exception` lets it by."""


def run_in_place(thread):
    """Judges' programs start a thread only to get a deeper stack, and there are no threads here."""
    try:
        thread.run()
    except SystemExit:
        if exits:
            raise


def exit_at_once(status):
    """The real one would end the interpreter. As with that, nothing more is written, not even what is buffered."""
    exits.append(status)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for number in OUTPUTS:
        os.dup2(nowhere, number)
    os.close(nowhere)
    raise SystemExit(status)


threading.stack_size = lambda size=0: 0
threading.Thread.start = run_in_place
threading.Thread.join = lambda self, timeout=None: None
os._exit = exit_at_once

# Pyodide has no `resource`. Programs use it to lift limits, of which there are none here.
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None, error=OSError)

# The cache that is written in C recurses on the browser's stack, which holds some 450 calls. Python's own does not.
sys.modules["_functools"], in_c = None, sys.modules["_functools"]
in_python = importlib.util.module_from_spec(functools.__spec__)
functools.__spec__.loader.exec_module(in_python)
functools._lru_cache_wrapper, sys.modules["_functools"] = in_python._lru_cache_wrapper, in_c


def make_problem(engine):
    starts = list(engine.starts())
    fields = engine.state(starts[0]).to_py()
    State = collections.namedtuple("State", fields)
    states, nodes = {}, {}

    def state_of(node):
        if node not in states:
            states[node] = State(**engine.state(node).to_py())
            nodes[states[node]] = node
        return states[node]

    def node_of(state):
        try:
            return nodes[state]
        except (KeyError, TypeError):
            raise Misuse("run.notAState", repr(state)) from None

    def whole(number):
        return int(number) if number == int(number) else number

    def successors(state):
        found = engine.expand(node_of(state))
        if found is None:
            raise Misuse("exhausted", "")
        return [(state_of(int(node)), whole(cost)) for node, cost in itertools.batched(found.to_py(), 2)]

    return types.SimpleNamespace(
        start=state_of(starts[0]),
        starts=[state_of(node) for node in starts],
        is_goal=lambda state: engine.is_goal(node_of(state)),
        successors=successors,
        estimate=lambda state: whole(engine.estimate(node_of(state))),
    )


def places_of(route):
    if not isinstance(route or [], collections.abc.Iterable):
        raise Misuse("run.notARoute", repr(route))
    states = list(itertools.islice(route or [], LONGEST_ROUTE))
    for state in states:
        if not (isinstance(state, (tuple, list)) and [type(part) for part in state[:2]] == [int, int]):
            raise Misuse("run.notInRoute", repr(state))
    return [state[:2] for state in states]


def run(task, scope, engine):
    try:
        code = compile(task["code"], FILE, "exec")
    except SyntaxError as error:
        return {"error": {**describe(error), "isUnparsed": True}}
    if task["kind"] == "program":
        exec(task.get("after") or code, scope)
        return {}
    exec(code, scope)
    if not callable(scope.get("search")):
        raise Misuse("run.noFunction", "search(problem)")
    return {"route": places_of(scope["search"](make_problem(engine)))}


def describe(error):
    if isinstance(error, ModuleNotFoundError):
        error = Misuse("run.needsCommand", error.name or "").with_traceback(error.__traceback__)
    frames = [error.__traceback__]
    while frames[-1].tb_next:
        frames.append(frames[-1].tb_next)
    # A recursion without end has half a million.
    report = traceback.TracebackException(type(error), error, frames[-20:][0])
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    lines = [frame.lineno for frame in report.stack]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    place = {"line": lines[-1]} if lines else {}
    if isinstance(error, Misuse):
        return {**place, "key": error.args[0], "text": error.args[1][:200]}
    is_overflow = isinstance(error, RecursionError) and "Stack overflow" in str(error)
    return {**place, "text": "".join(report.format(chain=False))[-4000:], "isOverflow": is_overflow}


def open_streams(text, buffering):
    """Real descriptors, since programs also use open(0) and os.read, and may have closed them."""
    for number, kept in OUTPUTS.items():
        os.dup2(kept, number)
    with open(INPUT, "w") as file:
        file.write(text)
    if descriptor := os.open(INPUT, os.O_RDONLY):
        os.dup2(descriptor, 0)
        os.close(descriptor)
    streams = [open(0, closefd=False), *(open(number, "w", buffering, closefd=False) for number in OUTPUTS)]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    return streams


def perform(text, engine, set_running):
    task = json.loads(text)
    streams = open_streams(task.get("input", ""), 1 if task["kind"] == "watch" else -1)
    with open(FILE, "w") as file:
        file.write(task["code"])
    linecache.cache[FILE] = (0, None, task["code"].splitlines(True), FILE)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    exits.clear()
    try:
        try:
            set_running(True)
            result = run(task, vars(main), engine)
        finally:
            if task["kind"] == "program" and not exits:
                atexit._run_exitfuncs()
            set_running(False)
            vars(builtins).update(BUILTINS)
            io.open = open
            sys.setrecursionlimit(1000)
    except BaseException as error:
        error = SystemExit(exits[0]) if exits and not isinstance(error, SystemExit) else error
        is_exit = isinstance(error, SystemExit) and not error.code and task["kind"] == "program"
        result = {} if is_exit else {"error": describe(error)}
    for stream in [sys.stdout, *streams]:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass
    # Now, or a file left open would close the next run's descriptor when it is collected.
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.modules.pop("fileinput", None)
    atexit._clear()
    for module in {main, sys.modules["__main__"], sys.modules.pop("solution", main)}:
        vars(module).clear()
    gc.collect()
    return json.dumps(result)


# The harness's own globals must outlive the `__main__` that each run replaces.
HARNESS = sys.modules["__main__"]
atexit._clear()
gc.freeze()
perform
