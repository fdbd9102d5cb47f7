import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.commands import HEADER, REVERSED, SAME, rewright, write


@pytest.fixture(autouse=True)
def files(in_empty_folder):
    write(
        {
            "a.hlo": SAME,
            "b.hlo": REVERSED,
            "cut.hlo": SAME.replace("copy(x)", "copy(nothing)"),
            "half/before.hlo": SAME,
            "other/notes.txt": "",
            "raises.py": "x = 1\nraise KeyError('k')\n",
            "syntax.py": "\n\ndef (\n",
            "inside.py": HEADER + "@rule\ndef r(x: Tensor):\n    return Rewrite(x, missing)\n",
            "empty.py": "",
        }
    )
    good = np.zeros((2, 3), np.float32)
    np.savez("good.npz", arg0=good)
    np.savez("wide.npz", arg0=good.astype(np.float64))
    np.savez("unnamed.npz", good)
    np.savez("extra.npz", arg0=good, arg1=good)
    np.savez("pickled.npz", arg0=np.array([{}], object))
    np.save("single.npy", good)
    Path("cut.npz").write_bytes(Path("good.npz").read_bytes()[:60])


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("check a.hlo absent.hlo", "absent.hlo: cannot read the file"),
        ("check a.hlo cut.hlo", "cut.hlo:4: "),
        ("check a.hlo good.npz", "good.npz:1: this is not UTF-8 text"),
        ("check a.hlo", "a.hlo: check takes two modules"),
        ("check a.hlo half", "a.hlo: check takes two modules"),
        ("check absent", "absent: no such file or folder"),
        ("check half", "half/after.hlo: cannot read the file"),
        ("check other", "other: there are no two HLO files"),
        ("check a.hlo b.hlo --save a.hlo", "a.hlo/a-vs-b: cannot write here"),
        ("check a.hlo a.hlo --junit half", "half: cannot write here"),
        ("check a.hlo a.hlo --html a.hlo/r.html", "a.hlo/r.html: cannot write here"),
        ("prove raises.py", "raises.py:2: KeyError"),
        ("prove syntax.py", "syntax.py:3: "),
        ("prove inside.py", "inside.py:4: r: NameError"),
        ("prove empty.py", "empty.py: defines no rule"),
        ("prove no-such-rule", "no-such-rule: no such file, and no such library rule"),
        ("fuzz slice-whole --pass cat", "fuzz takes rules, a pass or XLA"),
        ("examples slice-whole --out a.hlo", "a.hlo/slice-whole/0: cannot write here"),
        ("run a.hlo", "a.hlo: the program takes 1 inputs"),
        ("run a.hlo --inputs absent.npz", "absent.npz: cannot read the file"),
        ("run a.hlo --inputs wide.npz", "a.hlo: arg0, for parameter 0, must be f32[2,3], not f64[2,3]"),
        ("run a.hlo --inputs unnamed.npz", "unnamed.npz: there is no arg0"),
        ("run a.hlo --inputs extra.npz", "extra.npz: arg1 is given"),
        ("run a.hlo --inputs pickled.npz", "pickled.npz: this is not an .npz file of plain arrays"),
        ("run a.hlo --inputs single.npy", "single.npy: this is not an .npz file"),
        ("run a.hlo --inputs cut.npz", "cut.npz: this is not an .npz file"),
        ("run a.hlo --inputs good.npz --out a.hlo/out.npz", "a.hlo/out.npz: cannot write here"),
    ],
)
def test_bad_input_exits_2_with_its_place_and_cause(command, complaint):
    ran = rewright(*command.split())
    assert ran.code == 2
    assert ran.err.startswith(complaint) and ran.err.count("\n") == 1


@pytest.mark.parametrize(
    "command",
    [
        "",
        "disprove",
        "prove --jobs 0",
        "prove --timeout nan",
        "prove --shard 3/2",
        "prove --floats fast",
        "apply a.hlo",
    ],
)
def test_bad_usage_exits_2(command):
    ran = rewright(*command.split())
    assert (ran.code, ran.out) == (2, "") and "error:" in ran.err


def test_a_closed_pipe_ends_the_run_quietly():
    command = [sys.executable, "-m", "rewright.verify.cli", "check", "a.hlo", "a.hlo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 141
