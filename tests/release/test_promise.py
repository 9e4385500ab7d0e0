"""What was written against a release, or stored with it, still works."""

import json
import pickle
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from book.project import SNIPPETS, TESTS, read
from book.records.making import run
from book.runtime.exercises import check
from book.runtime.labs import answer

HERE = Path(__file__).parent
PUBLISHED = tomllib.loads(read(HERE / "published.toml"))
ADDED = tomllib.loads(read(HERE / "added.toml"))
LABS = [*PUBLISHED["labs"].items(), *ADDED["labs"].items()]


@pytest.fixture(scope="module")
def pages(site):
    return {
        path.parent.relative_to(site).as_posix(): LexborHTMLParser(read(path))
        for path in site.rglob("index.html")
    }


def test_every_address_and_anchor_is_still_there(site, pages):
    for address, anchors in [*PUBLISHED["anchors"].items(), *ADDED["anchors"].items()]:
        present = {node.id for node in pages[address].css("[id]")}
        assert set(anchors.split()) - present == set(), address
    assert all((site / name).is_file() for name in PUBLISHED["downloads"])


@pytest.mark.parametrize("kind", ["snippet", "exercise"])
def test_stored_work_still_has_a_place_in_a_page(pages, kind):
    nodes = [
        n
        for page in pages.values()
        for n in page.css(f"[data-{kind}]:not([data-local])")
    ]
    stored = {*PUBLISHED[f"{kind}s"].split(), *ADDED[f"{kind}s"].split()}
    assert stored <= {n.attrs[f"data-{kind}"] for n in nodes}


@pytest.mark.parametrize(("name", "lab"), LABS, ids=[name for name, _ in LABS])
def test_a_labs_links_still_open(pages, name, lab):
    root = pages[lab["page"]].css_first(f'[data-lab="{name}"]')
    for field, values in lab.get("fields", {}).items():
        control = root.css_first(f'[name="{field}"]:not([data-private])')
        if control.tag == "select":
            assert set(values) <= {option.text() for option in control.css("option")}
    if name != "spam":  # It would read the corpus, and has a test of its own.
        assert "view" in answer(
            name, {f: v[0] for f, v in lab.get("fields", {}).items()}
        )


def test_every_name_can_still_be_called_as_it_was(release):
    def parameters(line):
        return line.partition("(")[2].removesuffix(")").split(", ")

    today = {}
    for line in read(TESTS / "interface.txt").splitlines():
        today[line.partition("(")[0]] = parameters(line)
    for line in read(release / "tests/interface.txt").splitlines():
        old, new = parameters(line), today[line.partition("(")[0]]
        assert new[: len(old)] == old, line
        assert all("=" in added or added == "*" for added in new[len(old) :]), line


def test_pickled_hypotheses_load_and_answer_as_they_did(release):
    code = read(HERE / "pickling.py")
    pickled = subprocess.check_output([sys.executable, "-c", code], cwd=release / "src")
    library, saved = pickle.loads(pickled)
    assert Path(library).is_relative_to(release)
    for hypothesis, X, labels, printed in saved:
        assert hypothesis(X).tolist() == labels
        assert str(hypothesis) == printed


def test_the_releases_solutions_are_still_right(release):
    code = (
        "import json, sys, exercises\n"
        "print(json.dumps({n: exercises.find(n).solution for n in sys.argv[1:]}))"
    )
    command = [sys.executable, "-c", code, *PUBLISHED["exercises"].split()]
    solutions = json.loads(
        subprocess.check_output(command, cwd=release / "docs/_python")
    )
    assert [
        name for name, text in solutions.items() if not check(name, text)["right"]
    ] == []


@pytest.mark.sweep
def test_the_releases_programs_print_what_they_did(release):
    """Those that are still snippets, letter for letter, are run by the other tests."""
    for name in PUBLISHED["snippets"].split():
        old, new = release / f"snippets/{name}.py", SNIPPETS / f"{name}.py"
        same = read(old) == read(new)
        printed = read(new.with_suffix(".out")) if same else run(read(old)).output
        assert printed == read(old.with_suffix(".out")), name
