import shutil

import pytest

from book.project import CACHE, ROOT, SNIPPETS, write

PAGE = """# Trials

The median is {{out pac/trials "median error"}}.

/// snippet | pac/trials
///

![](figure:pac/histogram)
"""
SETTINGS = """
INHERIT: whole.yml
nav: [index.md]
watch: [src, snippets]
"""


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """The book, cut down to one page. New processes import its code, not ours."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    # An edit to the library would rerun labs and exercises, and the page has none.
    unused = shutil.ignore_patterns("*_lab.py")
    for folder in ["src", "docs/assets"]:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unused)
    for exercises in tmp_path.glob("src/book/parts/*/exercises.py"):
        exercises.unlink()
    (tmp_path / "snippets/pac").mkdir(parents=True)
    for path in SNIPPETS.glob("pac/trials.*"):
        shutil.copy(path, tmp_path / "snippets/pac")
    for name in [
        "constraints.txt",
        "requirements-browser.txt",
        "LICENSE",
        "package.json",
        "pyproject.toml",
        "README.md",
    ]:
        shutil.copy(ROOT / name, tmp_path)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path / "whole.yml")
    write(tmp_path / "mkdocs.yml", SETTINGS)
    write(tmp_path / "docs/index.md", PAGE)
    write(tmp_path / "docs/claims.toml", "claim = []")
    (tmp_path / ".cache").mkdir()
    for shared in [ROOT / "node_modules", CACHE / "wheels", CACHE / "archives"]:
        (tmp_path / shared.relative_to(ROOT)).symlink_to(shared)
    return tmp_path
