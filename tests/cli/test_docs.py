import re
import runpy

import pytest
from rewright import verify
from support.commands import rewright, write
from support.shared import ROOT

API_PAGE = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^## (\w+)$.*?^```python\n(.*?)^```", API_PAGE, re.MULTILINE | re.DOTALL))


@pytest.mark.parametrize("title", EXAMPLES)
def test_the_example_runs_and_its_assertions_hold(title):
    assert "assert " in EXAMPLES[title] and len(EXAMPLES) == API_PAGE.count("```python")
    write({"example.py": EXAMPLES[title]})
    runpy.run_path("example.py")


def test_every_public_name_is_documented():
    assert [
        name for name in verify.__all__ if not (getattr(verify, name) and re.search(rf"\b{name}\b", API_PAGE))
    ] == []


def test_every_command_is_a_public_function_and_is_documented():
    commands = re.findall(r"^    (\w+)", rewright("--help").out, re.MULTILINE)
    page = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert set(commands) == set(re.findall(r"^\| `rewright (\w+)", page, re.MULTILINE))
    assert all(callable(getattr(verify, command)) for command in commands)


def test_the_readme_shows_what_its_rules_give():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    [source], [shown] = (re.findall(f"```{kind}(.*?)```", readme, re.DOTALL) for kind in ("python\n", r"\n\$ .*?\n"))
    write({"my_rules.py": source})
    results = verify.prove("my_rules.py", cache=False)
    assert [result.verdict for result in results] == ["proved", "refuted"]
    assert verify.describe(results[1]).strip() in shown


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), ROOT / "proofs" / "README.md"]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
