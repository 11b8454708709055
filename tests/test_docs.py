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


def test_links_lead_to_a_file_and_a_heading():
    broken = []
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append((page.name, name, anchor))
    assert broken == []


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
