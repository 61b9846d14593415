"""Records a program's run with sys.settrace, in the format of step/recording.d.ts.

Each container that has been seen has a shadow: a shallow copy from when it was last compared. Comparing them all after
every line would be far too slow, so a statement's syntax tells which variables and containers it can have changed.
"""

from __future__ import annotations

import array
import ast
import builtins
import collections
import enum
import inspect
import io
import itertools
import json
import operator
import queue
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import BuiltinMethodType, FrameType, ModuleType, TracebackType
from typing import Any

Hook = Callable[[FrameType, str, Any], Any]

LISTS = (list, collections.deque, bytearray, array.array)
LONGEST_TEXT = 200
DEEPEST_TUPLE = 5
LONG = 200
# Frames that the tracer may add to the program's own.
HEADROOM = 100
HIGHEST_LIMIT = 2**31 - 1
MISSING: Any = object()
# Methods that the interpreter calls while it hashes, sorts or prints. Stepping into them would only be noise.
UNSTEPPED = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__", "__repr__", "__str__", "__del__"}
ARITHMETIC = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.operator, ast.unaryop, ast.Load)


class Cut(BaseException):
    """The recording is full."""


@dataclass
class Statement:
    """What the statements on one line can change. One that spans lines counts as its first."""

    line: int
    is_loop: bool = False
    assigned: dict[str, None] = field(default_factory=dict)
    # Names that may have had other values while the line ran.
    unsteady: set[str] = field(default_factory=set)
    containers: list[ast.expr] = field(default_factory=list)
    subscripts: list[ast.Subscript] = field(default_factory=list)

    def note(self, node: ast.AST, in_comprehension: bool = False) -> None:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self.unsteady.add(node.id)
            if not in_comprehension:
                self.assigned[node.id] = None
        elif isinstance(node, (ast.MatchAs, ast.MatchStar)) and node.name:
            self.assigned[node.name] = None
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            self.containers.append(node.value)
        elif isinstance(node, ast.AugAssign):
            self.containers.append(node.target)
        elif isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute):
                self.containers += [node.func.value, *node.args[:1]]
            elif isinstance(node.func, ast.Name) and not hasattr(builtins, node.func.id):
                self.containers += [node.func, *node.args[:1]]
        if isinstance(node, ast.Subscript):
            self.subscripts.append(node)


def statements_of(source: str) -> dict[int, Statement]:
    by_line: dict[int, Statement] = {}

    def visit(node: ast.AST, statement: Statement, in_comprehension: bool) -> None:
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            statement = by_line.setdefault(node.lineno, Statement(node.lineno))
            statement.is_loop |= isinstance(node, (ast.For, ast.While))
        elif isinstance(node, ast.expr):
            by_line.setdefault(node.lineno, statement)
        statement.note(node, in_comprehension)
        for child in ast.iter_child_nodes(node):
            is_target = isinstance(node, ast.comprehension) and child is node.target
            visit(child, statement, in_comprehension or is_target)

    visit(ast.parse(source), Statement(1), False)
    return by_line


def lookup(frame: FrameType, name: str) -> Any:
    found = frame.f_locals.get(name, MISSING)
    return frame.f_globals.get(name, MISSING) if found is MISSING else found


def fields_of(instance: Any) -> dict[str, Any]:
    names = getattr(type(instance), "__slots__", ())
    return {name: getattr(instance, name) for name in names if hasattr(instance, name)} | getattr(
        instance, "__dict__", {}
    )


def contents_of(thing: Any) -> list[Any] | dict[Any, Any]:
    """By the built-in type's own methods, since a subclass's may change what they go through."""
    if isinstance(thing, queue.Queue):
        return list(thing.queue)
    kinds: tuple[Any, ...] = LISTS
    for kind in kinds:
        if isinstance(thing, kind):
            return list(kind.__iter__(thing))
    if isinstance(thing, set):
        return dict.fromkeys(set.__iter__(thing), True)
    return dict(dict.items(thing)) if isinstance(thing, dict) else fields_of(thing)


class Heap:
    """The things that can change, each with its id and its shadow. Holding them keeps `id()` from being reused."""

    def __init__(self, emit: Callable[..., None], has_heaps: bool) -> None:
        self.emit, self.has_heaps = emit, has_heaps
        self.ids = itertools.count()
        self.known: dict[int, tuple[int, Any]] = {}
        self.shadows: dict[int, Any] = {}
        self.unread: list[Any] = []
        self.values = 0
        # Instances are looked into only if their class is from here.
        self.module = ""

    def encode(self, value: Any, depth: int = 0) -> Any:
        self.values += 1
        kind = type(value)
        if value is None or kind is bool:
            return value
        if kind is int or kind is float:
            if abs(value) < 2**53:
                return value
            return {"text": repr(value) if kind is float or value.bit_length() < 500 else "…"}
        if kind is str:
            return value if len(value) <= LONGEST_TEXT else value[:LONGEST_TEXT] + "…"
        if isinstance(value, tuple):
            return [self.encode(item, depth + 1) for item in value] if depth < DEEPEST_TUPLE else {"text": "(…)"}
        if isinstance(value, (complex, bytes, range, frozenset, enum.Enum)):
            return {"text": repr(value)[:LONGEST_TEXT]}
        if id(value) not in self.known:
            if isinstance(value, (*LISTS, queue.Queue)):
                shape = "list"
            elif isinstance(value, (set, dict)):
                shape = "set" if isinstance(value, set) else "map"
            elif kind.__module__ == self.module:
                shape = "object"
            else:
                return {"text": f"<{kind.__name__}>"}
            number = next(self.ids)
            self.emit("new", number, shape, kind.__name__)
            self.known[id(value)] = (number, value)
            self.shadows[number] = [] if shape == "list" else {}
            self.unread.append(value)
        return {"ref": self.known[id(value)][0]}

    def compare(self, things: Iterable[Any], most_values: int) -> None:
        """Records what has changed in these, and the contents of all that is new."""
        self.unread += [thing for thing in things if id(thing) in self.known]
        while self.unread and self.values <= most_values:
            thing = self.unread.pop()
            number = self.known[id(thing)][0]
            if self.compare_ends(number, thing):
                continue
            now = contents_of(thing)
            before, self.shadows[number] = self.shadows[number], now
            if isinstance(now, list):
                self.compare_items(number, before, now)
                continue
            for key in before.keys() - now.keys():
                self.emit("drop", number, self.encode(key))
            for key in [key for key, value in now.items() if before.get(key, MISSING) is not value]:
                self.emit("put", number, self.encode(key), self.encode(now[key]))

    def compare_ends(self, number: int, now: Any) -> bool:
        """Whether a long queue or stack has only gained or lost one item at an end, which its ends alone tell."""
        before = self.shadows[number]
        if len(before) < LONG or type(now) not in (collections.deque, None if self.has_heaps else list):
            return False
        if len(now) == len(before) + 1 and now[0] is before[0] and now[-2] is before[-1]:
            self.emit("splice", number, len(before), 0, [self.encode(now[-1])])
            before.append(now[-1])
            return True
        for at, first, last in ((0, 1, -1), (len(now), 0, -2)) if len(now) == len(before) - 1 else ():
            if now[0] is before[first] and now[-1] is before[last] and before[0] is not before[1]:
                self.emit("splice", number, at, 1, [])
                del before[at]
                return True
        return False

    def compare_items(self, number: int, before: list[Any], now: list[Any]) -> None:
        def splice(at: int, removed: int, added: list[Any]) -> None:
            self.emit("splice", number, at, removed, [self.encode(item) for item in added])

        changed = list(itertools.compress(itertools.count(), map(operator.is_not, before, now)))
        shared = min(len(before), len(now))
        if changed and len(before) != len(now):
            # Items that were only added or removed at one place, as at the front of a queue.
            at, rest = changed[0], shared - changed[0]
            if all(map(operator.is_, before[-rest:], now[-rest:])):
                return splice(at, len(before) - shared, now[at:-rest])
        for at in changed:
            if type(now[at]) is not int or type(before[at]) is not int or now[at] != before[at]:
                splice(at, 1, [now[at]])
        if len(before) != len(now):
            splice(shared, len(before) - shared, now[shared:])


def reach(node: ast.expr, frame: FrameType, unsteady: set[str]) -> list[Any]:
    """Whatever an expression may stand for, found without running any of the program."""
    if isinstance(node, ast.Name):
        found = lookup(frame, node.id)
        return [found.__self__ if isinstance(found, BuiltinMethodType) else found]
    if isinstance(node, ast.Attribute):
        owners = reach(node.value, frame, unsteady)
        return [inspect.getattr_static(owner, node.attr, None) for owner in owners]
    if isinstance(node, ast.IfExp):
        return reach(node.body, frame, unsteady) + reach(node.orelse, frame, unsteady)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        # Such as `setdefault` or `get`.
        base, key = node.func.value, node.args[0] if node.args else None
    elif isinstance(node, ast.Subscript):
        base, key = node.value, node.slice
    else:
        return []
    index = lookup(frame, key.id) if isinstance(key, ast.Name) and key.id not in unsteady else MISSING
    children: list[Any] = []
    for owner in reach(base, frame, unsteady):
        if type(owner).__module__ not in ("builtins", "collections") and isinstance(owner, (dict, *LISTS)):
            owner = contents_of(owner)
        if isinstance(owner, dict):
            children += [owner.get(index)] if type(index) in (int, str) else owner.values()
        elif isinstance(owner, (list, tuple, collections.deque)):
            children += [owner[index]] if type(index) is int and -len(owner) <= index < len(owner) else owner
    return children


@dataclass
class Call:
    frame: FrameType
    number: int
    statement: Statement
    variables: dict[str, Any] = field(default_factory=dict)
    is_unwinding: bool = False
    has_ended: bool = False


class Tracer:
    """Between `start` and `finish`, records the code that was compiled under `filename`."""

    def __init__(self, source: str, filename: str, most_steps: int, most_values: int) -> None:
        self.source, self.filename, self.most_steps, self.most_values = source, filename, most_steps, most_values
        self.statements: dict[int, Statement] = {}
        self.steps: list[list[Any]] = []
        self.calls: list[Call] = []
        self.heap = Heap(self.emit, has_heaps="heap" in source)
        self.is_cut = False
        self.thrown: BaseException | None = None
        self.crash: dict[str, Any] | None = None
        self.streams: list[io.TextIOWrapper] = []
        # Reading one of these can add to it.
        self.has_defaults = "defaultdict" in source

    def start(self) -> None:
        sys.settrace(self.on_call)

    def finish(self) -> str:
        # Python drops a hook that fails, as one does when the stack is full.
        is_dropped = sys.gettrace() is None
        sys.settrace(None)
        for stream in self.streams:
            vars(stream).pop("write", None)
        recording = {
            "version": 1,
            "steps": self.steps,
            "isCut": is_dropped,
            "crash": None if is_dropped else self.crash,
        }
        return json.dumps(recording, separators=(",", ":"))

    def emit(self, *change: Any) -> None:
        self.steps[-1].append(change)

    def overhear(self, stream: io.TextIOWrapper) -> None:
        write = stream.write

        def overheard(text: str) -> int:
            written = write(text)
            self.emit("print", text)
            return written

        vars(stream)["write"] = overheard
        self.streams.append(stream)

    def on_call(self, frame: FrameType, event: str, value: Any) -> Hook | None:
        code = frame.f_code
        if code.co_filename != self.filename or code.co_name in UNSTEPPED:
            return None
        if code.co_name == "<module>":
            self.statements, self.heap.module = statements_of(self.source), frame.f_globals["__name__"]
            for stream in {sys.stdout, sys.stderr}:
                if isinstance(stream, io.TextIOWrapper):
                    self.overhear(stream)
        elif code.co_name == "<lambda>":
            return self.on_lambda
        elif code.co_name.startswith("<") or not code.co_flags & inspect.CO_OPTIMIZED:
            return None
        return self.on_event(frame, event, value)

    def on_lambda(self, frame: FrameType, event: str, _: Any) -> Hook:
        """It is not stepped into, so what it changes counts for the line that called it."""
        if event == "return":
            self.compare(frame, self.statement_at(frame))
        return self.on_lambda

    def on_event(self, frame: FrameType, event: str, value: Any) -> Hook:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(min(limit + HEADROOM, HIGHEST_LIMIT))
        try:
            if event == "call":
                self.enter(frame)
            elif event == "line":
                self.advance(frame)
            elif event == "return":
                self.leave(frame, value)
            else:
                self.throw(frame, value[1], value[2])
        finally:
            sys.setrecursionlimit(limit)
        return self.on_event

    def statement_at(self, frame: FrameType) -> Statement:
        line = frame.f_lineno or 1
        return self.statements.get(line) or self.statements.setdefault(line, Statement(line))

    def running(self) -> Call | None:
        return next((call for call in reversed(self.calls) if not call.has_ended), None)

    def begin_step(self, line: int) -> None:
        if len(self.steps) >= self.most_steps or self.heap.values > self.most_values:
            self.is_cut = True
            raise Cut
        self.steps.append([line])
        # Only now, so that a call's last step shows its variables. The module's stay to the end.
        while len(self.calls) > 1 and self.calls[-1].has_ended:
            self.calls.pop()
            self.emit("return")

    def enter(self, frame: FrameType) -> None:
        if caller := self.running():
            self.settle(caller)
        statement, code = self.statement_at(frame), frame.f_code
        is_module = not self.calls
        self.begin_step(statement.line)
        call = Call(frame, next(self.heap.ids), statement if is_module else Statement(statement.line))
        self.calls.append(call)
        self.emit("new", call.number, "frame", "" if is_module else code.co_name)
        for name in dict.fromkeys(code.co_varnames + code.co_cellvars):
            self.assign(call, name, frame.f_locals.get(name, MISSING))

    def advance(self, frame: FrameType) -> None:
        call, statement = self.running(), self.statement_at(frame)
        if call and (statement is not call.statement or statement.is_loop):
            self.settle(call)
            self.begin_step(statement.line)
            call.statement = statement
        if call:
            call.is_unwinding = False

    def leave(self, frame: FrameType, result: Any) -> None:
        call = self.running()
        if not call or call.frame is not frame:
            return
        if not call.is_unwinding:
            if result is not None:
                self.assign(call, "return", result)
            self.settle(call)
        call.has_ended = True
        if not call.is_unwinding and (caller := self.running()):
            self.begin_step(caller.statement.line)

    def throw(self, frame: FrameType, error: BaseException, traceback: TracebackType) -> None:
        call = self.running()
        if not call or isinstance(error, StopIteration):
            return
        call.is_unwinding = True
        if error is self.thrown or isinstance(error, GeneratorExit):
            return
        self.settle(call)
        self.thrown, self.crash = error, {"step": len(self.steps) - 1}
        if isinstance(error, (IndexError, KeyError)):
            self.crash |= self.bad_index(frame, error, traceback)

    def bad_index(self, frame: FrameType, error: BaseException, traceback: TracebackType) -> dict[str, Any]:
        place = next(itertools.islice(frame.f_code.co_positions(), traceback.tb_lasti // 2, None))
        for node in self.statement_at(frame).subscripts:
            if (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) != place:
                continue
            if isinstance(error, KeyError) and error.args:
                index = error.args[0]
            elif all(isinstance(part, ARITHMETIC) for part in ast.walk(node.slice)):
                index = eval(ast.unparse(node.slice), frame.f_globals, dict(frame.f_locals))
            else:
                break
            return {"indexed": ast.unparse(node.value), "index": self.heap.encode(index)}
        return {}

    def assign(self, call: Call, name: str, value: Any) -> None:
        if callable(value) or isinstance(value, (ModuleType, io.IOBase)):
            value = MISSING
        if value is call.variables.get(name, MISSING):
            return
        call.variables[name] = value
        if value is MISSING:
            self.emit("drop", call.number, name)
        else:
            self.emit("put", call.number, name, self.heap.encode(value))

    def settle(self, call: Call) -> None:
        """Records what its statement has changed so far."""
        frame, code = call.frame, call.frame.f_code
        for name in call.statement.assigned:
            if name in code.co_freevars:
                owner = next((it for it in reversed(self.calls) if name in it.frame.f_code.co_cellvars), call)
            else:
                owner = call if name in code.co_varnames or name in code.co_cellvars else self.calls[0]
            self.assign(owner, name, (frame.f_globals if owner is self.calls[0] else frame.f_locals).get(name, MISSING))
        self.compare(frame, call.statement)

    def compare(self, frame: FrameType, statement: Statement) -> None:
        things = [thing for node in statement.containers for thing in reach(node, frame, statement.unsteady)]
        for node in statement.subscripts if self.has_defaults else ():
            for thing in reach(node.value, frame, statement.unsteady):
                known = isinstance(thing, collections.defaultdict) and self.heap.known.get(id(thing))
                if known and len(thing) != len(self.heap.shadows[known[0]]):
                    things.append(thing)
        self.heap.compare(things, self.most_values)
