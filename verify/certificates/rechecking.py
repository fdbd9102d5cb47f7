"""Checking SMT-LIB files again with stock solvers. Nothing of the prover is loaded here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ..results import Result, Verdict
from ..running.runner import Runner
from ..running.tasks import Task
from .scripts import queries_in


def _ask_z3(query: str, seconds: float) -> str:
    import z3

    solver = z3.Solver()
    solver.set(timeout=int(seconds * 1000))
    try:
        solver.from_string(query)
    except z3.Z3Exception as error:
        return f"error: {error}"
    return str(solver.check())


def _ask_cvc5(query: str, seconds: float) -> str:
    cvc5: Any = import_module("cvc5")  # an extra, with no types
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("tlimit-per", str(int(seconds * 1000)))
    solver.setOption("fp-exp", "true")  # float types other than f32 and f64
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, query, "query")
    answer = ""
    try:
        while not (command := parser.nextCommand()).isNull():
            answer += command.invoke(solver, parser.getSymbolManager())
    except RuntimeError as error:
        return f"error: {error}"
    return answer.strip().partition(" (")[0]


SOLVERS: dict[str, Callable[[str, float], str]] = {"z3": _ask_z3, "cvc5": _ask_cvc5}


class Recheck(NamedTuple):
    solver: str
    queries: Counter[Verdict]
    """Of the distinct queries: `proved` is unsat, `refuted` sat, `invalid` unreadable, and `unknown` out of time."""
    files: int
    """That hold a query."""
    whole_files: int
    """In which every query is confirmed."""
    objections: list[str]

    def summary(self) -> str:
        confirmed, undecided = self.queries[Verdict.PROVED], self.queries[Verdict.UNKNOWN]
        return (
            f"{self.solver}: confirms {confirmed} of {self.queries.total()} queries, and all of {self.whole_files} of "
            f"the {self.files} files that hold any; {undecided} undecided; {len(self.objections)} objections"
        )


def recheck(paths: Iterable[Path], solver: str, seconds: float, jobs: int | None = None) -> Recheck:
    """A solver may run out of `seconds` on a query. It objects if it finds one satisfiable, or cannot read it."""
    files = {path: queries for path in paths if (queries := queries_in(path.read_text(encoding="utf-8")))}
    places = {query: f"{path}, query {n}" for path, queries in files.items() for n, query in enumerate(queries, 1)}
    import_module(solver)  # once, for all workers

    def decide(query: str) -> Result:
        answer = SOLVERS[solver](query, seconds)
        verdicts = {"unsat": Verdict.PROVED, "sat": Verdict.REFUTED, "unknown": Verdict.UNKNOWN}
        return Result(places[query], verdicts.get(answer, Verdict.INVALID), reason=answer)

    tasks = [Task(Result(place, Verdict.UNKNOWN), partial(decide, query)) for query, place in places.items()]
    results = dict(zip(places, Runner(timeout=seconds, jobs=jobs).run(tasks), strict=True))
    whole = sum(all(results[query].verdict is Verdict.PROVED for query in queries) for queries in files.values())
    objections = [f"{r.name}: {solver} answers {r.reason}" for r in results.values() if r.verdict.is_wrong]
    return Recheck(solver, Counter(result.verdict for result in results.values()), len(files), whole, objections)
