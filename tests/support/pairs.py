"""Short ways to write two modules and refute them."""

from rewright.ir.hlo import parse_hlo
from rewright.verify.refuter import find_counterexample
from rewright.verify.settings import Budget


def module(body, prelude=""):
    """Instructions are set apart by semicolons, and the last is the root. `add_f32` and its kin are predefined."""
    *lines, root = [line.strip() for line in body.split(";")]
    reducers = [
        f"{op}_{t} {{\n a = {t}[] parameter(0)\n b = {t}[] parameter(1)\n ROOT r = {t}[] {op}(a, b)\n}}\n"
        for op in ("add", "subtract", "or")
        for t in ("f32", "bf16", "s32", "pred")
        if f"{op}_{t}" in body
    ]
    return parse_hlo("".join(reducers) + prelude + "ENTRY main {\n" + "\n".join([*lines, f"ROOT {root}"]) + "\n}")


def pair(common, before, after, prelude=""):
    return module(f"{common}; {before}", prelude), module(f"{common}; {after}", prelude)


def refute(common, before, after, floats="ieee", prelude=""):
    return find_counterexample(*pair(common, before, after, prelude), Budget.start(floats))


def splat(name, shape, value):
    return f"{name}0 = {shape.split('[')[0]}[] constant({value}); {name} = {shape} broadcast({name}0), dimensions={{}}"
