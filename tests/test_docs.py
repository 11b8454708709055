import doctest
import re

from tests.support.programs import ROOT, run


def test_the_api_page_runs():
    outcome = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 5) == (0, True)


def test_the_inspector_pages_dump_gives_the_output_shown():
    dump, shown = re.findall(
        r"```text\n(.*?)```", (ROOT / "docs/inspector.md").read_text("utf-8"), re.DOTALL
    )[:2]
    assert run("inspect", "-", typed=dump).out == shown


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
