import io
import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from rewright.rules.loading import find_rules
from rewright.verify import explain
from rewright.verify.cli.console import Console
from rewright.verify.reports.documents import as_json
from rewright.verify.reports.equations import equation_of
from rewright.verify.reports.github import annotations_for
from rewright.verify.reports.grids import grid
from rewright.verify.reports.junit import as_junit
from rewright.verify.reports.page import as_html
from rewright.verify.reports.text import describe
from rewright.verify.results import Counterexample, Difference, Result, Verdict
from rewright.verify.running.runner import Progress
from support.commands import HEADER, REVERSED, SAME, rewright, write

X = np.array([1, 2, 3], np.int32)
DIFFERENCE = Difference(0, (0,), X[::-1], X, ((0, (2,)),), ((0, (0,)),))
EXAMPLE = Counterexample(REVERSED, SAME, (X,), ("x",), DIFFERENCE, {"x": "s32[3]", "d": "[0]"})
REFUTED = Result("idle", Verdict.REFUTED, reason="the values differ", place="r.py:7", counterexample=EXAMPLE)
MARKUP = '<script>"&</script>\x1b[2J\n::error::%0A,\udc80'
UNRULY = replace(
    REFUTED,
    name=MARKUP,
    reason=MARKUP,
    notes=(MARKUP,),
    counterexample=replace(EXAMPLE, input_names=(MARKUP,), after=MARKUP),
)


def test_a_counterexample_reads_at_a_glance():
    assert describe(REFUTED).splitlines() == [
        "r.py:7: idle refuted: the values differ",
        "    with d = [0]",
        "    x: s32[3]   = [1, 2, 3]",
        "    lhs: s32[3] = [3, 2, 1]",
        "    rhs: s32[3] = [1, 2, 3]",
        "    first difference:",
        "      lhs[0] = 3, from x[2] = 3",
        "      rhs[0] = 1, from x[0] = 1",
    ]


def test_json_is_strict_about_special_values():
    special = np.array([np.nan, -0.0, np.inf], np.float32)
    example = replace(EXAMPLE, inputs=(special,), difference=replace(DIFFERENCE, before=special[::-1], after=special))
    [result] = json.loads(as_json([replace(REFUTED, counterexample=example)]), parse_constant=int)["results"]
    assert result["counterexample"]["inputs"] == [{"name": "x", "shape": "f32[3]", "value": "[nan, -0.0, inf]"}]
    assert result["counterexample"]["before"] == {"value": "inf", "reads": [{"input": "x", "index": [2]}]}


def test_junit_passes_only_what_is_proved_or_tested():
    suite = ElementTree.fromstring(as_junit([replace(REFUTED, verdict=verdict) for verdict in Verdict], "prove"))[0]
    assert [[child.tag for child in case] for case in suite] == [[]] * 2 + [["failure"]] * 2 + [["error"]] * 3
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["7", "2", "3"]
    assert (suite[2].get("file"), suite[2].get("line"), suite[2][0].text) == ("r.py", "7", describe(REFUTED))


def test_annotations_point_at_the_line_within_the_repository(monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(Path.cwd().parent))
    [line] = annotations_for([Result("fine", Verdict.PROVED), REFUTED])
    assert line.startswith(f"::error file={Path.cwd().name}/r.py,line=7,title=idle refuted::r.py:7: idle refuted")


def test_annotations_are_automatic_under_github_and_stay_out_of_json(monkeypatch):
    write({"a.hlo": SAME, "b.hlo": REVERSED})
    assert "::error" not in rewright("check", "a.hlo", "b.hlo").out
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    assert "\n::error file=b.hlo," in rewright("check", "a.hlo", "b.hlo").out
    ran = rewright("check", "a.hlo", "b.hlo", "--json", "--junit", "r.xml", "--html", "r.html")
    assert ran.verdicts == {"a-vs-b": "refuted"} and ran.err.startswith("::error")
    assert ElementTree.parse("r.xml").getroot().get("failures") == "1"
    assert 'class="left differs"' in Path("r.html").read_text()


def test_text_from_users_stays_text():
    page = as_html([UNRULY], "prove")
    assert "<script" not in page and "&lt;script&gt;" in page
    assert (
        ElementTree.fromstring(as_junit([UNRULY], "prove").encode())[0][0].get("name").startswith('<script>"&</script>')
    )
    [line] = annotations_for([UNRULY])
    assert line.isprintable() and "%250A%2C" in line.split("::")[1]
    assert len(describe(UNRULY).splitlines()) == len(describe(REFUTED).splitlines()) + len(UNRULY.notes)
    assert "\x1b" not in describe(UNRULY) + page


def test_the_page_marks_what_differs_and_what_each_side_read():
    page = as_html([REFUTED], "prove")
    assert '<td class="right">1</td><td>2</td><td class="left">3</td>' in page
    assert '<td class="left differs">3</td><td>2</td><td class="differs">1</td>' in page
    assert "src=" not in page and "url(" not in page and "<link" not in page


def test_a_large_tensor_is_drawn_around_its_mark():
    array = np.arange(10**4, dtype=np.int32).reshape(10, 10, 10, 10)
    cells = list(grid("x", array, [((9, 8, 7, 0), "left")]).iter("td"))
    assert len(cells) == 50 and [cell.text for cell in cells if cell.get("class")] == ["9870"]
    assert [cell.text for cell in grid("x", np.array(True), []).iter("td")] == ["true"]


def test_the_progress_bar_shows_only_on_a_terminal():
    for is_terminal in (False, True):
        out, err = io.StringIO(), io.StringIO()
        err.isatty = lambda answer=is_terminal: answer
        with Console(Namespace(json=True), out, err) as console:
            console.progress(Progress(1, 2, [REFUTED]))
        assert out.getvalue() == "" and ("] 1/2" in err.getvalue()) == is_terminal


def test_an_equation_has_its_symbols_parts_and_conditions():
    body = '    """About."""\n    y = x + c\n    return Rewrite(y, rhs=c + x, when=[a > 0, b > a])\n'
    write({"r.py": HEADER + "@rule\ndef r(x: Tensor, a: Int, b: Int, c: Tensor = tensor(2)):\n" + body})
    assert equation_of(find_rules(["r.py"])[0]).lines() == [
        "for  x: Tensor; a, b: Int; c: Tensor = tensor(2)",
        "let  y = x + c",
        "     y  =  c + x",
        "when a > 0",
        "and  b > a",
    ]


def test_an_explanation_factors_strides_out_of_an_index():
    [result] = explain("slice-of-slice-strided", jobs=0)
    assert "x[t1*(i'0*t2 + s2) + s1]" in result.facts["explanation"]
