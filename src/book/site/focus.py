"""A build for checking one page. The pages that it shares no anchor with stay blank."""

import re
from pathlib import PurePosixPath
from urllib.parse import urldefrag, urljoin

from selectolax.lexbor import LexborHTMLParser


class Focus:
    """The page must be rendered first, since its blocks may add links."""

    def __init__(self, source: str, address: str) -> None:
        self.address = address
        self._linked = {self.address}
        stem = re.escape(PurePosixPath(source).stem)
        self._link_here = re.compile(rf"\b{stem}(\.md|/)#")

    def note_links(self, html: str) -> None:
        for link in LexborHTMLParser(html).css('a[href*="#"]'):
            target = urldefrag(urljoin(f"/{self.address}", link.attrs["href"])).url
            self._linked.add(target.partition("?")[0].removeprefix("/"))

    def needs(self, address: str, markdown: str) -> bool:
        return address in self._linked or bool(self._link_here.search(markdown))
