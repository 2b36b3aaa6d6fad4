"""How many small faults planted in rules/ are caught by the tests in tests/rules.

Works on a copy in a temporary folder, and lists the survivors. Name modules, as in
`mutants.py duel sway`, to try only those, and a number to try a random sample of so many.
Needs fork, so Linux or macOS.
"""

import ast
import compileall
import copy
import importlib
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from timing import row

ROOT = Path(__file__).resolve().parents[1]
TARGET = 0.9
MOST_SECONDS = 5
PYTEST = ["-x", "--import-mode=importlib", "--assert=plain", "--tb=no", "-p", "no:cacheprovider"]
LIBRARIES = ("attrs", "numpy", "rapidfuzz")

SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
    ast.Div: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
    ast.BitAnd: ast.BitOr,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.USub: ast.UAdd,
    ast.UAdd: ast.USub,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
NAME_SWAPS = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    path: Path
    line: int
    change: str
    source: bytes


def changed(node, **parts):
    twin = copy.copy(node)
    vars(twin).update(parts)
    return twin


def faults(node):
    """What a slip of the hand could have put in this node's place."""
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(value=str(value)):
            yield ast.Constant(value + "?")
        case ast.Name(id=name) if name in NAME_SWAPS:
            yield ast.Name(NAME_SWAPS[name])
        case ast.UnaryOp(op=ast.Not()):
            yield node.operand
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Compare(ops=ops):
            for place, op in enumerate(ops):
                if type(op) in SWAPS:
                    yield changed(node, ops=[*ops[:place], SWAPS[type(op)](), *ops[place + 1 :]])
    if type(getattr(node, "op", None)) in SWAPS:
        yield changed(node, op=SWAPS[type(node.op)]())
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Raise) and node.col_offset:
        yield ast.Pass()


def running_code(node):
    """Every node but the docstrings, annotations, decorators and the wording of messages."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.JoinedStr):
        return
    yield node
    if isinstance(node, ast.Raise):
        return
    is_feature = isinstance(node, ast.Call) and ast.unparse(node.func) == "feature"
    for name, value in ast.iter_fields(node):
        is_wording = is_feature and name == "args"
        if not (is_wording or name in ("annotation", "returns", "decorator_list")):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from running_code(child)


def mutants_of(path):
    source = path.read_bytes()
    lines = source.splitlines(keepends=True)
    for node in running_code(ast.parse(source)):
        for fault in faults(node):
            text = ast.unparse(fault)
            before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
            after = b"".join(lines[node.end_lineno - 1 :])[node.end_col_offset :]
            planted = text if isinstance(fault, ast.stmt) else f"({text})"
            change = f"{ast.unparse(node)[:60]}  ->  {text[:60]}"
            yield Mutant(path, node.lineno, change, before + planted.encode() + after)


def name_of(path):
    return "views" if "views" in path.parts else path.stem


def give_up(*_):
    raise KeyboardInterrupt


def survives(mutant):
    """Run the tests in this process, which is fresh, on a copy that has the mutant."""
    tests = sorted(Path("tests", "rules").glob("test_*.py"))
    tests.sort(key=lambda path: path.stem != f"test_{name_of(mutant.path)}")
    with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w") as silence:
        shutil.copytree("suasion", Path(folder, "suasion"))
        Path(folder, mutant.path).write_bytes(mutant.source)
        sys.path.insert(0, folder)
        sys.stdout = sys.stderr = silence
        # CPU time, so that a busy machine does not pass for an endless loop.
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        # Most mutants die in their own module's tests, which saves collecting the others.
        return all(pytest.main([*PYTEST, *map(str, part)]) == 0 for part in (tests[:1], tests[1:]))


def enter_copy(folder):
    package = folder / "suasion"
    shutil.copytree(ROOT / "rules", package / "rules")
    shutil.copytree(ROOT / "tests" / "rules", folder / "tests" / "rules")
    shutil.copytree(ROOT / "docs", folder / "docs")
    (package / "__init__.py").touch()
    os.chdir(folder)
    compileall.compile_dir(package, quiet=1)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for library in LIBRARIES:
        importlib.import_module(library)
    return sorted(Path("suasion", "rules").rglob("*.py"))


def main(words):
    with tempfile.TemporaryDirectory() as folder:
        sizes = [int(each) for each in words if each.isdigit()]
        wanted = [each for each in words if not each.isdigit()]
        paths = [p for p in enter_copy(Path(folder)) if not wanted or name_of(p) in wanted]
        mutants = [mutant for path in paths for mutant in mutants_of(path)]
        if sizes and sizes[0] < len(mutants):
            mutants = sorted(Random(sizes[0]).sample(mutants, sizes[0]))
        workers = max(1, (os.cpu_count() or 1) - 1)
        with multiprocessing.get_context("fork").Pool(workers, maxtasksperchild=1) as pool:
            if not pool.apply(survives, [Mutant(paths[0], 0, "", paths[0].read_bytes())]):
                sys.exit("The tests fail with no fault planted. Run pytest tests/rules.")
            alive = 0
            for mutant, survived in zip(mutants, pool.imap(survives, mutants), strict=True):
                if survived:
                    alive += 1
                    print(f"{mutant.path}:{mutant.line}: {mutant.change}", flush=True)
    killed = len(mutants) - alive
    share = killed / len(mutants)
    verdict = f"at least {TARGET:.0%}: {'met' if share >= TARGET else 'MISSED'}"
    row("mutants of rules/ killed", f"{killed:,}", f"of {len(mutants):,}", f"{share:.1%}", verdict)


if __name__ == "__main__":
    main(sys.argv[1:])
