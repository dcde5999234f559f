"""Calls the user's function on each case of standard input, and prints a line for each answer."""

from __future__ import annotations

import ast
import collections
import functools
import importlib
import inspect
import json
import os
import sys
import traceback
import types
from typing import Any, Callable, NoReturn, TextIO

PATH, NAME, ARGUMENT_COUNT, RETURNS = sys.argv[1:5]
STARTS_AFRESH, CHECKS_TYPE, RAISES_RECURSION_LIMIT = (word == "true" for word in sys.argv[5:8])
CHANGED_ARGUMENT = int(sys.argv[8])

# A later module wins, so `pow` is the built-in one and `Counter` is the class.
SITE_MODULES = (
    "typing string re collections heapq bisect copy math random itertools functools operator "
    "io sys json builtins"
).split()
SORTED_CONTAINERS = ["SortedList", "SortedDict", "SortedSet"]
FRAMES_SHOWN = 20

# What stopped the top level of the file below the function. Mostly that is test code.
load_errors: list[BaseException] = []


def site_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in SITE_MODULES:
        exec(f"from {module} import *", names)
    for module in SITE_MODULES:
        names[module] = importlib.import_module(module)
    for name in SORTED_CONTAINERS:
        names[name] = imported_on_use("sortedcontainers", name)
    # LeetCode still offers Python 2.
    names["xrange"] = range
    setattr(sys, "maxint", sys.maxsize)
    return names


def imported_on_use(module: str, name: str) -> Callable[..., Any]:
    def call(*arguments: Any, **keywords: Any) -> Any:
        return getattr(importlib.import_module(module), name)(*arguments, **keywords)

    return call


def without_test_code(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops the statements that call the solution, and those that need what they assign."""
    test_names = {"Solution", NAME, "unittest", "doctest", "pytest"}
    is_defined = False
    kept = []
    for statement in statements:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        defines = any(isinstance(node, ast.FunctionDef) and node.name == NAME for node in nodes)
        is_defined = is_defined or defines
        if is_defined and not defines and used & test_names:
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                test_names.add(statement.name)
            elif not is_class_setting(statement):
                test_names |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
                continue
        kept.append(statement)
    return kept


def is_class_setting(statement: ast.stmt) -> bool:
    """Such as `Solution.moves = [...]`."""
    if not isinstance(statement, ast.Assign):
        return False
    target = statement.targets[0]
    return isinstance(target, ast.Attribute) and getattr(target.value, "id", "") == "Solution"


def read_source() -> bytes:
    with open(PATH, "rb") as file:
        return file.read()


def has_test_code() -> bool:
    statements = ast.parse(read_source(), PATH).body
    return without_test_code(statements) != statements


def compile_source(source: bytes | str) -> types.CodeType:
    tree = ast.parse(source, PATH)
    tree.body = without_test_code(tree.body)
    return compile(tree, PATH, "exec", dont_inherit=True)


def load(code: types.CodeType, names: dict[str, Any]) -> dict[str, Any]:
    module = types.ModuleType("solution")
    vars(module).update(names, __name__="solution", __file__=PATH)
    sys.modules["solution"] = module
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        if "Solution" not in vars(module) and NAME not in vars(module):
            raise
        load_errors[:] = [error]
    return vars(module)


def find_function(names: dict[str, Any]) -> Any:
    """A method comes with a new instance of its class."""
    if hasattr(names.get("Solution"), NAME):
        return getattr(names["Solution"](), NAME)
    if callable(names.get(NAME)):
        return names[NAME]
    for value in names.values():
        if isinstance(value, type) and NAME in vars(value):
            return getattr(value(), NAME)
    give_up("hidden")


def check_parameters(function: Any, arguments: list[Any]) -> None:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        give_up("parameters")


def plain(value: Any) -> Any:
    """Turns tuples and NumPy's values into what JSON has."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple, collections.deque)):
        return [item if type(item) is int else plain(item) for item in value]
    if isinstance(value, float) and value.is_integer() and not CHECKS_TYPE:
        return int(value)
    return value


def has_type(value: Any, kind: str) -> bool:
    if kind.endswith("[]"):
        return isinstance(value, list) and all(has_type(item, kind[:-2]) for item in value)
    # A `bool` is an `int` too. It is printed as `true` or `false`, and so is a wrong answer.
    return kind == "boolean" or isinstance(value, int if kind == "integer" else str)


def as_json(result: Any) -> str:
    value = plain(result)
    if RETURNS == "boolean" and CHECKS_TYPE:
        value = bool(value)
    if CHECKS_TYPE and RETURNS != "void" and not has_type(value, RETURNS):
        raise TypeError(f"{NAME} returns {result!r:.60}, but the site expects the type {RETURNS}")
    return json.dumps(value, separators=(",", ":"), default=repr)


def give_up(reason: str) -> NoReturn:
    sys.exit(f"gridescape-cannot-call {reason} {NAME}")


def crash(error: BaseException) -> NoReturn:
    """Reports the error as Python would, without the frames of this file."""
    # A name is missing because the top level stopped before it got there.
    if isinstance(error, NameError) and load_errors:
        error = load_errors[0]
    frames = traceback.extract_tb(error.__traceback__, limit=-FRAMES_SHOWN)
    lines = traceback.format_list([frame for frame in frames if frame.filename != __file__])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    lines += traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))
    os._exit(1)


def answer_all(code: types.CodeType, supplied: dict[str, Any], answers: TextIO) -> None:
    lines = (line for line in sys.stdin.buffer if line.strip())
    sys.path.append(os.path.dirname(PATH))
    if RAISES_RECURSION_LIMIT:
        sys.setrecursionlimit(550_000)

    names: dict[str, Any] = {}
    for index, case in enumerate(zip(*[lines] * int(ARGUMENT_COUNT))):
        if index == 0 or STARTS_AFRESH:
            names = load(code, supplied)
        function = find_function(names)
        arguments = [json.loads(line) for line in case]
        if index == 0:
            check_parameters(function, arguments)
        result = function(*arguments)
        answer = arguments[CHANGED_ARGUMENT] if RETURNS == "void" else result
        print(as_json(answer), file=answers, flush=True)


@functools.lru_cache(maxsize=None)
def prepared() -> tuple[types.CodeType, dict[str, Any]]:
    """A server that calls `main` for each input does this only once."""
    return compile_source(read_source()), site_names()


def open_answers() -> TextIO:
    """Either the answers or the function's own prints go to standard output."""
    if "GRIDESCAPE_SHOW_PRINTS" in os.environ:
        return open(os.devnull, "w")
    answers = os.fdopen(os.dup(1), "w")
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    return answers


def main() -> None:
    try:
        with open_answers() as answers:
            answer_all(*prepared(), answers)
    except Exception as uncaught:
        crash(uncaught)
    os._exit(0)


if __name__ == "__main__":
    main()
