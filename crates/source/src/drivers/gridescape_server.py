"""Compiles a solution once, and runs it in this process for each input.

Usage: python THIS_FILE SOLUTION.py, or python THIS_FILE DRIVER.py and the driver's arguments.
channel.rs has the protocol. It works with Python 3.6 and later.
"""

import _ast
import atexit
import builtins
import gc
import io
import os
import struct
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

REQUEST = struct.Struct(">I")
REPLY = struct.Struct(">4si?I")
STDERR_KEPT = 16 << 10

# Importing these reads no input and prints nothing, and what a solution does to them can be undone.
SAFE_MODULES = frozenset(
    """__future__ __main__ abc array atexit bisect builtins collections copy dataclasses datetime
    decimal enum fileinput fractions functools gc heapq io itertools json math numbers numpy operator
    os pathlib pprint queue random re resource scipy sortedcontainers statistics string sys threading
    time types typing""".split()
)
# These reach beyond one run.
UNSAFE_NAMES = frozenset("__import__ chdir fork popen putenv setprofile settrace system".split())


class Exit(BaseException):
    """Unwinds the solution after `os._exit`."""


def nodes_of(tree: _ast.AST) -> "list[_ast.AST]":
    """Like `ast.walk`, whose module takes longer to import than many runs take."""
    nodes = [tree]
    for node in nodes:
        for value in (getattr(node, field, None) for field in node._fields):
            children = value if isinstance(value, list) else [value]
            nodes += [child for child in children if isinstance(child, _ast.AST)]
    return nodes


def import_early(source: bytes, path: str) -> "list[ModuleType]":
    """Gives the modules that the solution imports. Ends the server if one is not safe."""
    names = []
    for node in nodes_of(compile(source, path, "exec", _ast.PyCF_ONLY_AST)):
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom):
            names.append(node.module or "")
        if any(getattr(node, field, None) in UNSAFE_NAMES for field in ("attr", "id", "name")):
            sys.exit("the solution needs a process of its own")
    modules = []
    for name in set(names) - {"__main__"}:
        if name.partition(".")[0] not in SAFE_MODULES:
            sys.exit("the solution needs a process of its own")
        try:
            __import__(name)
            modules.append(sys.modules[name])
        except ImportError:
            pass  # The solution meets this error by itself.
    return modules


def stream_file(name: str) -> io.FileIO:
    if hasattr(os, "memfd_create"):
        return io.FileIO(os.memfd_create(name), "r+")
    # The working folder is the solution's, and starts empty.
    return io.FileIO(os.getcwd() + "." + name, "w+")


def text_stream(number: int, like: io.TextIOWrapper) -> io.TextIOWrapper:
    """What Python makes of a standard stream that is a file."""
    raw = io.FileIO(number, "w" if number else "r", closefd=False)
    raw.name = like.name
    buffer = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
    newline = None if os.name == "nt" else "\n"
    stream = io.TextIOWrapper(buffer, like.encoding, like.errors, newline, number == 2)
    setattr(stream, "mode", like.mode)
    return stream


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


class Server:
    def __init__(self, path: str) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(2), "wb")
        self.stdin = stream_file("stdin")
        self.stderr = stream_file("stderr")
        self.descriptors = [self.stdin.fileno(), os.dup(1), self.stderr.fileno()]
        self.null = os.open(os.devnull, os.O_WRONLY)
        self.usual_streams = [getattr(sys, name) for name in ("stdin", "stdout", "stderr")]
        self.exit_status: int | None = None

        self.path = path
        with open(path, "rb") as file:
            source = file.read()
        self.code: CodeType = compile(source, path, "exec", dont_inherit=True)
        modules = import_early(source, path) + [builtins, os, sys]
        setattr(os, "_exit", self.exit_at_once)
        self.saved = [(vars(module), dict(vars(module))) for module in modules]
        self.recursion_limit = sys.getrecursionlimit()
        self.search_path = [os.path.dirname(path)] + sys.path[1:]

    def exit_at_once(self, status: int) -> None:
        """Nothing that the solution prints after this counts, nor what it has not flushed."""
        if self.exit_status is None:
            self.exit_status = status
        os.dup2(self.null, 1)
        os.dup2(self.null, 2)
        raise Exit()

    def prepare(self, data: bytes) -> None:
        for file, content in ((self.stdin, data), (self.stderr, b"")):
            file.seek(0)
            if file.write(content) != len(content):
                raise OSError("the disk is full")
            file.truncate()
            file.seek(0)
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            # `open(0).read()` closes the descriptor.
            os.dup2(self.descriptors[number], number)
            stream = text_stream(number, self.usual_streams[number])
            setattr(sys, name, stream)
            setattr(sys, "__" + name + "__", stream)
        sys.argv = [self.path]
        sys.path = list(self.search_path)
        self.exit_status = None

    def execute(self) -> int:
        """Runs the solution as the main module, and gives its exit status."""
        main = ModuleType("__main__")
        vars(main).update(
            __annotations__={},
            __builtins__=builtins,
            __cached__=None,
            __file__=self.path,
            __loader__=SourceFileLoader("__main__", self.path),
        )
        sys.modules["__main__"] = main
        try:
            exec(self.code, vars(main))
        except SystemExit as request:
            if request.code is None or isinstance(request.code, int):
                return request.code or 0
            print(request.code, file=sys.stderr)
            return 1
        except BaseException as error:
            # The first frame is this function.
            trace = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            return 1
        return 0

    def shut_down(self) -> bool:
        """The steps of Python's own ending that a solution can see. Gives whether all has ended."""
        threading = sys.modules.get("threading")
        while threading:
            waited_for = [thread for thread in threading.enumerate() if not thread.daemon]
            waited_for.remove(threading.main_thread())
            if not waited_for:
                break
            waited_for[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        flush_streams()
        # A file that the solution has left open is written when its globals are freed.
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        del sys.modules["__main__"]
        gc.collect()
        flush_streams()
        return not threading or threading.active_count() == 1

    def restore(self) -> None:
        for names, saved in self.saved:
            names.update(saved)
            if len(names) > len(saved):
                for name in names.keys() - saved.keys():
                    # A package gains the name of each part that is imported.
                    if not isinstance(names[name], ModuleType):
                        del names[name]
        sys.setrecursionlimit(self.recursion_limit)
        gc.enable()
        if "threading" in sys.modules:
            sys.modules["threading"].stack_size(0)
        if "random" in sys.modules:
            sys.modules["random"].seed()
        # What the solution has hung on a module goes only now.
        gc.collect()

    def kept_stderr(self) -> bytes:
        length = self.stderr.seek(0, os.SEEK_END)
        self.stderr.seek(0)
        if length <= 2 * STDERR_KEPT:
            return self.stderr.read(length)
        start = self.stderr.read(STDERR_KEPT)
        self.stderr.seek(-STDERR_KEPT, os.SEEK_END)
        return start + b"\n...\n" + self.stderr.read(STDERR_KEPT)

    def reply(self, status: int, can_go_on: bool) -> None:
        stderr = self.kept_stderr()
        self.replies.write(REPLY.pack(b"\0ran", status, can_go_on, len(stderr)) + stderr)
        self.replies.flush()

    def freeze(self) -> None:
        """Each collection would otherwise visit all that is loaded."""
        gc.collect()
        if hasattr(gc, "freeze"):
            gc.freeze()

    def serve(self) -> None:
        self.freeze()
        self.reply(0, True)
        while True:
            (length,) = REQUEST.unpack(self.requests.read(REQUEST.size))
            self.prepare(self.requests.read(length))
            status = self.execute()
            has_ended = self.shut_down()
            self.restore()
            self.reply(status if self.exit_status is None else self.exit_status, has_ended)


def function_server() -> Server:
    del sys.argv[0]
    driver = __import__("gridescape_driver")
    _, supplied = driver.prepared()
    server = Server(driver.PATH)
    modules = [supplied[name] for name in driver.SITE_MODULES]
    known = {id(names) for names, _ in server.saved}
    server.saved += [(vars(it), dict(vars(it))) for it in modules if id(vars(it)) not in known]
    server.code = compile("import gridescape_driver; gridescape_driver.main()", "", "exec")
    return server


if __name__ == "__main__":
    SERVER_MODULE = sys.modules["__main__"]  # Kept alive when the solution takes its name.
    END = os._exit
    try:
        (function_server() if len(sys.argv) > 2 else Server(sys.argv[1])).serve()
    finally:
        END(1)
