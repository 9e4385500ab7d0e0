"""Lets the preview skip the pages that an edit cannot have changed.

Converting every page's Markdown again would be most of an author's wait.
"""

from copy import copy

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from ..project import DOCS, ROOT, read
from .blocks import arguments
from .results import Results

# An edit to one of these may show in any page.
SHARED = ("*.yml", "*.toml", "src/**/*.py", "src/**/*.json", "docs/notebooks/*.*")


class Converted:
    """Each page as it was last converted, before formulas and figures were drawn."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Page]] = {}
        self._wanted: dict[str, object] = {}

    def begin_build(self, results: Results) -> None:
        self._results = results
        files = [path for pattern in SHARED for path in ROOT.glob(pattern)]
        self._shared = (
            {path: path.stat().st_mtime_ns for path in files if path.is_file()},
            set(DOCS.rglob("[!.]*")),  # A link is rewritten only if its file exists.
            {s: record for s, record in results.fresh.items() if s.kind != "snippet"},
            {s: text for s, text in results.notices.items() if s.kind != "snippet"},
        )

    def has(self, page: Page, markdown: str) -> bool:
        """Whether the page was last converted from just the same ingredients."""
        snippets = [self._snippet(name) for name in arguments(markdown, "snippet")]
        self._wanted[page.url] = markdown, dict(page.meta), snippets, self._shared
        if "/// all-" in markdown:  # A list drawn from all the pages and tests.
            self._kept.pop(page.url, None)
        return self._earlier(page) is not None

    def keep(self, page: Page) -> None:
        self._kept[page.url] = self._wanted[page.url], copy(page)

    def restore(self, page: Page, html: str, files: Files) -> str:
        """Give a skipped page back what conversion gave it, and return its HTML."""
        if (earlier := self._earlier(page)) is None:
            return html
        page.title, page.toc = earlier.title, earlier.toc
        # So that MkDocs still warns when an edit takes away the target of a link.
        page.present_anchor_ids = earlier.present_anchor_ids
        page.links_to_anchors = {
            files.src_uris[file.src_uri]: links
            for file, links in (earlier.links_to_anchors or {}).items()
            if file.src_uri in files.src_uris
        }
        return earlier.content or ""

    def _earlier(self, page: Page) -> Page | None:
        ingredients, earlier = self._kept.get(page.url, (None, None))
        return earlier if ingredients == self._wanted[page.url] else None

    def _snippet(self, name: str) -> object:
        if not self._results.has("snippet", name):
            return None  # Its block will complain, unless it is only being shown.
        source = self._results.source("snippet", name)
        output = self._results.record(source).output
        return read(source.path), output, self._results.notices.get(source)
