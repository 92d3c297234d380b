import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_page_that_the_source_names_is_there():
    folders = [ROOT / name for name in ("lib", "rules", "desktop", "trials", "voices")]
    sources = [path for folder in folders for path in folder.rglob("*.p[yo]")]
    texts = [path.read_text(encoding="utf-8") for path in sources]
    named = {page for text in texts for page in re.findall(r"docs/\w+\.md", text)}
    assert named and [page for page in named if not (ROOT / page).exists()] == []
