"""Short ways to put two pieces of HLO to the checker."""

from rewright.ir.hlo import parse_hlo
from rewright.verify.checker import Checker, check_modules
from rewright.verify.results import Verdict
from rewright.verify.settings import Budget
from support.expressions import modules

REDUCERS = "".join(
    f"{name}_{dtype} {{\n a = {dtype}[] parameter(0)\n b = {dtype}[] parameter(1)\n ROOT r = {dtype}[] {op}(a, b)\n}}\n"
    for name, op in (("sum", "add"), ("max", "maximum"), ("minus", "subtract"))
    for dtype in ("f32", "s32", "bf16")
)


def hlo(entry, called=""):
    """A module from its entry's instructions, which `;` may separate. The last one is the root."""
    text = f"HloModule m\n{REDUCERS}{called}\nENTRY main {{\n{entry}\n}}\n"
    return parse_hlo(text.replace(";", "\n"))


def proves(before, after, floats="ieee"):
    return Checker().proves(before, after, Budget.start(floats, 30))


def verdict_on(before, after, floats="ieee"):
    return check_modules(before, after, Budget.start(floats, 30), "pair")


def assert_only_the_right_one(before, after, wrongs, called="", floats="ieee"):
    """`after` is proved, and is not after any one of the (old, new) edits in `wrongs`."""
    assert proves(hlo(before, called), hlo(after, called), floats)
    for old, new in wrongs:
        assert old in after + called
        wrong = hlo(after.replace(old, new), called.replace(old, new))
        assert not proves(hlo(before, called), wrong, floats), (old, new)


def assert_triple(case):
    """Of the three programs that `case` gives, the second is refuted against the first, and the third proved."""
    before, wrong, fixed = modules(case)
    assert verdict_on(before, wrong).verdict is Verdict.REFUTED
    assert verdict_on(before, fixed).verdict is Verdict.PROVED
