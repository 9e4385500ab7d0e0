"""`make check` builds one page, and those with which it shares an anchor."""

import subprocess
import sys

import pytest

from book.project import write
from book.site import links
from book.site.focus import Focus

BUILD = """
from book.check import build, contents
built = build(contents("mine").path)
print(built.stderr if built.returncode else "passed")
"""


def test_the_neighbors_of_a_page_are_built_and_no_others():
    focus = Focus("vc/discs.md", "vc/discs/")
    focus.note_links(
        '<a href="../sauer/?a=1#proof"><a href="../../#top"><a href="../x/">'
    )
    assert all(focus.needs(address, "") for address in ["vc/discs/", "vc/sauer/", ""])
    assert focus.needs("pac/bias/", "[discs](../vc/discs.md#four)")
    assert focus.needs("pac/bias/", '<a href="../../vc/discs/#four">')
    assert not focus.needs("vc/x/", "[discs](discs.md) [more](sauer.md#proof)")


def test_only_anchors_to_and_from_the_page_are_checked(tmp_path):
    write(tmp_path / "a/index.html", '<a href="../b/#out">')
    write(tmp_path / "b/index.html", '<a href="../a/#in"><a href="#elsewhere">')
    assert len(list(links.problems(tmp_path))) == 3
    outward, inward = links.problems(tmp_path, "a/")
    assert "#out" in outward
    assert "#in" in inward


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("page", "old", "new", "verdict"),
    [
        ("apart", "$x$", r"$\oops$", "passed"),
        ("mine", "$x$", r"$\oops$", "bad TeX"),
        ("mine", "# Mine", "# Renamed", "before/index.html links to ../mine/#mine"),
        ("after", "# After", "# Renamed", "mine/index.html links to ../after/#after"),
        ("mine", "after.md", "absent.md", "absent.md"),
    ],
)
def test_a_real_build_finds_the_pages_own_faults(copy, page, old, new, verdict):
    pages = {
        "before": "# Before\n\n[a](mine.md#mine) [b](apart.md#part)",
        "after": "# After",
        "apart": "# Apart\n\n## Part\n\n$x$",
        "mine": "# Mine\n\n$x$ [a](after.md#after)",
    }
    pages[page] = pages[page].replace(old, new)
    for name, text in pages.items():
        write(copy / f"docs/{name}.md", text)
    nav = ", ".join(f"{name}.md" for name in ["index", *pages])
    write(copy / "mkdocs.yml", f"INHERIT: whole.yml\nnav: [{nav}]\nwatch: []")
    assert verdict in subprocess.check_output([sys.executable, "-c", BUILD], text=True)


@pytest.mark.sweep
@pytest.mark.parametrize("page", ["index", "an-index"])
def test_a_page_is_checked_whatever_its_name(copy, page):
    write(copy / f"docs/{page}.md", "# Title\n\n$\\oops$")
    write(copy / "mkdocs.yml", f"INHERIT: whole.yml\nnav: [{page}.md]\nwatch: []")
    if page != "index":
        (copy / "docs/index.md").unlink()
    command = [sys.executable, "-c", BUILD.replace("mine", page)]
    assert "bad TeX" in subprocess.check_output(command, text=True)
