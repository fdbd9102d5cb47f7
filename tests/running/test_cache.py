"""A cached `proved` must never outlive a change to what the rule means."""

from pathlib import Path

import pytest
from rewright.rules.loading import find_rules, library
from rewright.verify import prove
from rewright.verify.running import cache
from rewright.verify.running.fingerprint import fingerprint
from support.commands import HEADER, RIGHT_RULE, WRONG_RULE, write

RULE = "\n@rule(types=INTEGERS)\ndef r(x: Tensor):\n    return Rewrite(x + {}, x)\n"


def outcome(source="r.py", **options):
    [result] = prove(source, jobs=0, **options)
    return "cached" if result.facts.get("cached") else result.verdict


def entries():
    return [path for path in Path(".rewright_cache").iterdir() if not path.name.startswith(".")]


def digest_of(source, monkeypatch, number):
    """`NUMBER` stands for the one thing that changes, wherever it is kept."""
    monkeypatch.setenv("AMOUNT", number)
    helpers = "amount = NUMBER\ndef get():\n    return amount\n"
    files = {"r.py": HEADER + source, "cache_helpers.py": helpers, "amount.txt": "NUMBER"}
    write({name: text.replace("NUMBER", number) for name, text in files.items()})
    [rule] = find_rules(["r.py"])
    return fingerprint(rule)


FOLLOWED = {
    "a constant": RULE.format("NUMBER"),
    "a global": "n = NUMBER" + RULE.format("n"),
    "a global set later": RULE.format("n") + "n = NUMBER",
    "an item": "n = {'a': [NUMBER]}" + RULE.format("n['a'][0]"),
    "a helper": "def f(): return g()\ndef g(): return NUMBER" + RULE.format("f()"),
    "a helper's default": "def f(*, n=NUMBER): return n" + RULE.format("f()"),
    "a helper's attribute": "def f(): return f.n\nf.n = NUMBER" + RULE.format("f()"),
    "a closure": "f = (lambda n: lambda: n)(NUMBER)" + RULE.format("f()"),
    "a global in a comprehension": "n = NUMBER" + RULE.format("[n for _ in [1]][0]"),
    "a partial": "import functools, operator\nf = functools.partial(operator.neg, NUMBER)" + RULE.format("f()"),
    "an array": "import numpy\nn = numpy.array([NUMBER] * 2000)" + RULE.format("int(n[999])"),
    "another module": "import cache_helpers" + RULE.format("cache_helpers.get()"),
    "a name from another module": "from cache_helpers import get" + RULE.format("get()"),
    "the environment, at load": "import os\nn = int(os.environ['AMOUNT'])" + RULE.format("n"),
    "the types": RULE.format(0).replace("INTEGERS", "[INTEGERS, FLOATS][NUMBER]"),
    "the float model": RULE.format(0).replace("types=INTEGERS", "floats=['real', 'ieee'][NUMBER]"),
    "an annotation": RULE.format(0).replace("x: Tensor", "x: [Tensor, Scalar][NUMBER]"),
    "a declaration": "n, = sizes('n')" + RULE.format(0).replace("Tensor", "Tensor = tensor(n + NUMBER)"),
    "a declaration's function": RULE.format(0).replace("Tensor", "Tensor = tensor(lambda: NUMBER)"),
}
NOT_FOLLOWED = {
    "the environment": "import os" + RULE.format("int(os.environ['AMOUNT'])"),
    "a function of the environment": "from os import getenv" + RULE.format("int(getenv('AMOUNT'))"),
    "a file": RULE.format("int(open('amount.txt').read())"),
    "a late import": "def f():\n    import cache_helpers\n    return cache_helpers.amount" + RULE.format("f()"),
    "a module as a value": "import cache_helpers\nm = [cache_helpers]" + RULE.format("m[0].amount"),
    "globals()": "n = NUMBER" + RULE.format("globals()['n']"),
    "a function's globals": "n = NUMBER\ndef f(): pass" + RULE.format("f.__globals__['n']"),
    "a class": "class C:\n    n = NUMBER" + RULE.format("C.n"),
    "an object": "import types\nc = types.SimpleNamespace(n=NUMBER)" + RULE.format("c.n"),
    "our own reader": "from rewright.ir.loading import read_text" + RULE.format("int(read_text('amount.txt'))"),
    "a subclass of Rule": RULE.format(0) + "class Mine(Rule): pass\nr = Mine(r.function, 'r')",
    "a bound method": "f = [NUMBER].pop" + RULE.format("f()"),
}


@pytest.mark.parametrize("source", FOLLOWED.values(), ids=FOLLOWED)
def test_the_digest_follows(source, monkeypatch):
    first, again, changed = (digest_of(source, monkeypatch, number) for number in "001")
    assert first and changed
    assert first == again != changed


@pytest.mark.parametrize("source", NOT_FOLLOWED.values(), ids=NOT_FOLLOWED)
def test_there_is_no_digest_for_a_rule_that_reads(source, monkeypatch):
    assert digest_of(source, monkeypatch, "0") is None


def test_each_folder_has_its_own_helpers():
    source = HEADER + "from helpers import amount" + RULE.format("amount")
    write({"a/r.py": source, "a/helpers.py": "amount = 0", "b/r.py": source, "b/helpers.py": "amount = 1"})
    assert [result.verdict for result in prove("a", "b", jobs=0)] == ["proved", "refuted"]


def test_every_library_rule_has_a_digest_of_its_own():
    assert len({fingerprint(rule) for rule in library()} - {None}) == len(library())


def test_a_proof_is_reused_until_the_rule_changes():
    write({"r.py": HEADER + RULE.format(0)})
    assert [outcome(), outcome(), outcome(cache=False), outcome(floats="real")] == ["proved", "cached"] + ["proved"] * 2
    write({"r.py": "# moved down a line\n" + HEADER + RULE.format(0)})
    assert outcome() == "cached" and prove("r.py")[0].place == "r.py:4"
    write({"r.py": HEADER + RULE.format(1)})
    assert [outcome(), outcome()] == ["refuted", "refuted"]


def test_a_proof_is_not_kept_if_another_rule_changed_what_it_reads():
    clearing = "@rule\ndef first(x: Tensor):\n    amounts[0] = 0\n    return Rewrite(-(-x), x)\n"
    write({"r.py": f"{HEADER}amounts = [1]\n{clearing}{RULE.format('amounts[0]')}"})
    assert prove("r.py", jobs=0)[1].verdict == "proved"
    assert outcome(find_rules(["r.py"])[1]) == "refuted"


def test_other_code_or_another_solver_proves_afresh(monkeypatch):
    write({"r.py": HEADER + RIGHT_RULE, "code/verify/a.py": "one"})
    monkeypatch.setattr(cache, "_ROOT", Path("code"))
    monkeypatch.setattr(cache, "toolchain", cache.toolchain.__wrapped__)
    assert [outcome(), outcome()] == ["proved", "cached"]
    write({"code/verify/a.py": "two"})
    assert [outcome(), outcome()] == ["proved", "cached"]
    monkeypatch.setattr("z3.get_full_version", lambda: "next")
    assert outcome() == "proved"


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-1], lambda b: b"\xff" + b, lambda b: b.replace(b"ieee", b"real")]
)
def test_a_damaged_entry_is_a_miss_and_is_mended(damage):
    write({"r.py": HEADER + RIGHT_RULE})
    outcome()
    [entry] = entries()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [outcome(), outcome()] == ["proved", "cached"]


def test_an_entry_under_another_name_is_a_miss():
    write({"r.py": HEADER + RIGHT_RULE, "wrong.py": HEADER + WRONG_RULE})
    outcome()
    entries()[0].rename(Path(".rewright_cache", cache.Entry(find_rules(["wrong.py"])[0], "ieee")._key))
    assert outcome("wrong.py") == "refuted"


def test_a_cache_that_cannot_be_written_is_done_without():
    write({"r.py": HEADER + RIGHT_RULE, ".rewright_cache": "a file"})
    assert [outcome(), outcome()] == ["proved", "proved"]
