"""Checks the built HTML, since MkDocs sees no link in raw markup."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from ..project import read


def problems(site: Path, only: str | None = None) -> Iterator[str]:
    """Each link that leads nowhere, and each resource taken from another host.

    With `only`, a page's address, anchors are checked just in links to and from it.
    """
    files = {p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()}
    pages = {
        name: LexborHTMLParser(read(site / name))
        for name in sorted(files)
        if posixpath.basename(name) == "index.html"
    }
    ids = {name: {n.id for n in page.css("[id]")} for name, page in pages.items()}
    for name, page in pages.items():
        nodes = page.css("[href]:not([rel=canonical]), [src]")
        found = {
            (n.tag, n.attrs.get("href") or n.attrs.get("src") or "") for n in nodes
        }
        for tag, address in sorted(found):
            url = urlsplit(address)
            if url.scheme or url.netloc:
                if tag != "a" and url.scheme != "data":
                    yield f"{name} loads {address} from outside the site"
            elif (target := _resolved(name, unquote(url.path), files)) not in files:
                yield f"{name} links to {address}, which does not exist"
            elif only is not None and f"{only}index.html" not in (name, target):
                continue
            elif url.fragment and unquote(url.fragment) not in ids.get(target, ()):
                yield f"{name} links to {address}, which has no such anchor"


def _resolved(page: str, path: str, files: set[str]) -> str:
    target = posixpath.normpath(posixpath.join(posixpath.dirname(page), path))
    return target if target in files else posixpath.normpath(f"{target}/index.html")
