"""An author's waits, against the first release's, in fresh clones of both.

It takes about twenty minutes, most of them the release's tests. Commit first.
"""

import re
import shutil
import socket
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.error import URLError
from urllib.request import urlopen

from book.project import ROOT, read, write

RELEASE = "32b05d2"
PAGE, SNIPPET = "vc/half-planes", "snippets/vc/half_planes.py"


def clone(folder: Path, commit: str) -> Path:
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    subprocess.run(["make", "setup"], cwd=folder, check=True, capture_output=True)
    return folder


def empty_caches(folder: Path) -> None:
    made_by_set_up = {"wheels", "archives"}
    caches = [c for c in folder.glob(".cache/*/") if c.name not in made_by_set_up]
    for cache in [*caches, *folder.glob(".*_cache"), folder / "site"]:
        shutil.rmtree(cache, ignore_errors=True)


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def make(folder: Path, *target: str) -> float:
    empty_caches(folder)
    start = perf_counter()
    done = subprocess.run(["make", *target], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        print(f"make {target[0]} failed in {folder.name}:", done.stdout[-2000:])
    return perf_counter() - start


def preview(folder: Path) -> dict[str, float]:
    empty_caches(folder)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def wait_for(pattern: str) -> None:
        while server.poll() is None:
            with suppress(URLError), urlopen(f"http://{address}/{PAGE}/") as page:
                if re.search(pattern, page.read().decode()):
                    return
            sleep(0.05)
        raise RuntimeError("the preview has stopped")

    def edit(name: str, addition: str, pattern: str) -> float:
        sleep(1)
        write(folder / name, read(folder / name) + addition)
        return seconds(lambda: wait_for(pattern))

    command = [".venv/bin/mkdocs", "serve", "-a", address]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            return {
                "the first page of the preview": seconds(lambda: wait_for("</html>")),
                "an edit to prose": edit(f"docs/{PAGE}.md", "\nNews.\n", r"News\."),
                "an edit to a snippet": edit(SNIPPET, "print(7**9)\n", str(7**9)),
            }
        finally:
            server.terminate()


with TemporaryDirectory() as scratch:
    old, new = clone(Path(scratch, "old"), RELEASE), clone(Path(scratch, "new"), "HEAD")
    build, tests = make(old, "site"), make(old, "test")
    print(f"the release: {build:.0f} s to build, and {tests:.0f} s to test", flush=True)
    ours = make(new, "test")
    print(f"make test: {ours:.0f} s, 1/{tests / ours:.1f} of the release's")
    waits = {
        "make site": make(new, "site"),
        "make check": make(new, "check", f"PAGE={PAGE}"),
    }
    for name, wait in (waits | preview(new)).items():
        print(f"{name}: {wait:.1f} s, 1/{build / wait:.0f} of the release's build")
