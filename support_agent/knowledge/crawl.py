"""A web site as a source of pages."""

import heapq
import re
import zlib
from collections.abc import Collection, Iterator
from html import unescape
from itertools import count
from mimetypes import guess_type
from urllib.parse import parse_qsl, quote, unquote, urlencode, urljoin, urlsplit, urlunsplit

from protego import Protego

from support_agent.core.errors import InvalidInput
from support_agent.knowledge.fetching import AGENT, LONGEST_WAIT, Failed, Fetched, Fetcher, TooLarge
from support_agent.knowledge.readers import READERS
from support_agent.knowledge.readers.webpage import WebPage, directives, web_page
from support_agent.knowledge.sources import CrawlLimits, Document, Skipped, Source
from support_agent.knowledge.text import TOO_DEEP, Unreadable

_HTML = ("text/html", "application/xhtml+xml")
_SUFFIXES = {"application/pdf": ".pdf", "text/plain": ".txt", "text/markdown": ".md", "text/csv": ".csv"}
_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_HOPS, _MOST_SITEMAPS, _MOST_URL = 5, 20, 2000


class Site(Source):
    def __init__(self, url: str, limits: CrawlLimits, stored: Collection[str] = (), *, prune: bool = False) -> None:
        if not (start := _normalised(url)):
            raise InvalidInput("That URL can't be crawled. Give one like https://help.example.com/, with no password.")
        super().__init__(urlsplit(start).scheme + ":" + _twin_key(start), may_lose_most=prune)
        self._start, self._limits, self._stored = start, limits, stored
        self._folder = urlsplit(_twin_key(start)).path
        self._languages = re.findall(r"[\w-]+", (limits.language or "any").lower().replace("_", "-"))
        self._fetcher = Fetcher(1 / limits.per_second, limits.page_bytes, limits.seconds, ",".join(self._languages))
        self._robots = Protego.parse("")
        self._queue: list[tuple[bool, int, int, str]] = []
        self._order = count()
        self._queued: set[str] = set()
        self._fetched: set[str] = set()
        self._too_deep: set[str] = set()
        self._twins: set[str] = set()
        self._read: set[str] = set()
        self._texts: dict[int, str] = {}

    def covers(self, source: str, page: str) -> bool:
        """A page that another crawl also reached is taken over, so that no older copy of it stays."""
        return source == self.name or page in self._read

    def documents(self) -> Iterator[Document | Skipped]:
        if not self._read_robots():
            return
        self._add(self._start, 0)
        for url in self._sitemap():
            self._add(url, 1)
        visits = 0
        while self._queue:
            _, depth, _, url = heapq.heappop(self._queue)
            if _twin_key(url) in self._fetched:
                continue
            if visits == self._limits.pages:
                self.incomplete.append(f"the limit of {visits} pages was hit (--max-pages)")
                break
            if self._fetcher.is_unwelcome:
                self.incomplete.append("the crawl stopped, because the server asks for fewer requests")
                break
            visits += self._robots.can_fetch(url, AGENT)
            try:
                found = self._visit(url, depth)
            except Unreadable as error:
                found = Skipped(url, str(error))
            except Failed as error:
                found = Skipped(url, str(error))
                if not isinstance(error, TooLarge):
                    self.incomplete.append(f"{url}: {error}")
            self.total = min(self._limits.pages, visits + len(self._queue))
            if isinstance(found, Document):
                self._read.add(found.page)
            if found:
                yield found
        if self._too_deep - self._queued - self._fetched:
            self.incomplete.append(f"the depth limit of {self._limits.depth} was hit (--max-depth)")
        if not self._read and not self.incomplete:
            self.incomplete.append("the site gave no page to read")

    def _read_robots(self) -> bool:
        try:
            body = self._optional_file(urljoin(self._start, "/robots.txt"), anywhere=True)  # as RFC 9309 asks
        except Failed as error:
            self.incomplete.append(f"nothing was fetched, because robots.txt gave no answer: {error}")
            return False
        self._robots = Protego.parse(body.decode("utf-8-sig", "replace"))
        self._fetcher.pause = max(self._fetcher.pause, min(self._robots.crawl_delay(AGENT) or 0, LONGEST_WAIT))
        return True

    def _sitemap(self) -> Iterator[str]:
        usual = [urljoin(self._start, "sitemap.xml"), urljoin(self._start, "/sitemap.xml")]
        maps = [_normalised(url, self._start) for url in [*self._robots.sitemaps, *usual]]
        maps = list(filter(self._may_fetch, dict.fromkeys(maps)))
        for number, url in enumerate(maps):  # an index of sitemaps adds to the list
            try:
                if number == _MOST_SITEMAPS:
                    self.incomplete.append(f"the limit of {number} sitemaps was hit")
                    return
                body = self._optional_file(url)
                if body.startswith(b"\x1f\x8b"):
                    body = zlib.decompressobj(31).decompress(body, self._limits.page_bytes)
            except (Failed, zlib.error) as error:
                self.incomplete.append(f"{url}: {error}")
                continue
            # No XML parser, so no entity to expand.
            places = re.findall(r"<loc>\s*+(?:<!\[CDATA\[)?([^<\]\s]+)", body.decode(errors="replace"))
            urls = [_normalised(unescape(place), url) for place in places]
            if b"<sitemapindex" in body:
                maps += [url for url in urls[:_MOST_SITEMAPS] if self._may_fetch(url) and url not in maps]
            else:
                yield from urls

    def _optional_file(self, url: str, *, anywhere: bool = False) -> bytes:
        """Empty if the site has none."""
        _, reply = self._follow(url, anywhere=anywhere)
        if reply.status >= 500:
            raise Failed(f"the server answered {reply.status}")
        return reply.body

    def _visit(self, url: str, depth: int) -> Document | Skipped | None:
        if not self._robots.can_fetch(url, AGENT):
            return Skipped(url, "robots.txt disallows it")
        final, reply = self._follow(url)
        if reply.status in _REDIRECTS:
            target = _normalised(reply.headers.get("Location", ""), final)
            why = "which robots.txt disallows" if self._on_host(target) else "which is not on this host"
            return Skipped(url, f"it redirects to {target or 'an address'}, {why}")
        if _twin_key(final) in self._fetched:
            return None
        self._fetched |= {_twin_key(url), _twin_key(final)}
        # A link to a page behind a sign-in hides nothing, unless that page was open before.
        if reply.status in (404, 410) or (reply.status in (401, 403) and final not in self._stored):
            return Skipped(url, f"the server answered {reply.status}")
        if reply.status != 200:
            raise Failed(f"the server answered {reply.status}")
        if (kind := reply.headers.get_content_type()) in _HTML:
            found = self._page(final, reply, depth)
            if depth == 0 and not self._queue and self._stands_in_for_the_site(final, reply):
                raise Failed("every address gives this same page, as a site does during maintenance (--prune)")
            return found
        if _robots_header(reply) & {"noindex", "none"}:
            return Skipped(final, "it is marked noindex", is_withdrawn=True)
        if kind not in _SUFFIXES:
            return Skipped(final, f"it is {kind}, not a page")
        body = text.encode() if kind.startswith("text/") and (text := reply.text) else reply.body
        return Document.of(final, body, READERS[_SUFFIXES[kind]])

    def _stands_in_for_the_site(self, url: str, reply: Fetched) -> bool:
        """Whether a page that we had before now gives this first page too."""
        earlier = (page for page in sorted(self._stored) if page != url and self._may_fetch(page))
        if self.may_lose_most or (other := next(earlier, None)) is None:
            return False
        _, again = self._follow(other)
        return again.status == 200 and _parsed(again).content.blocks == _parsed(reply).content.blocks

    def _page(self, url: str, reply: Fetched, depth: int) -> Document | Skipped:
        page = _parsed(reply)
        base, tag = _normalised(page.content.base, url) or url, page.language.lower().replace("_", "-")
        is_foreign = tag and not any(code == "any" or f"{tag}-".startswith(f"{code}-") for code in self._languages)
        if page.redirect:
            self._add(_normalised(page.redirect, base), depth)
        # The first page may be where a language is chosen. Other foreign pages lead only to more of them.
        if not page.robots & {"nofollow", "none"} and not (is_foreign and depth):
            for link in page.links:
                self._add(_normalised(link, base), depth + 1)
        if page.unwanted:
            return Skipped(url, page.unwanted, is_withdrawn=True)
        if is_foreign:
            return Skipped(url, f"its language is {page.language}, not {' or '.join(self._languages)} (--language)")
        canonical = _normalised(page.content.canonical, base)
        if self._may_fetch(canonical) and _twin_key(canonical) not in {_twin_key(url), *self._twins}:
            self._twins.add(_twin_key(url))
            self._add(canonical, depth)
            return Skipped(url, f"its canonical page is {canonical}")
        # The text is hashed rather than the markup, which may hold a new token or date at each visit.
        text = repr(page.content.blocks)
        if (first := self._texts.setdefault(hash(text), url)) != url:
            return Skipped(url, f"it is a copy of {first}")
        return Document(url, (text + repr(page.content.links) + tag).encode(), lambda _: page.content, tag)

    def _follow(self, url: str, *, anywhere: bool = False) -> tuple[str, Fetched]:
        """A redirect that may not be followed is returned as it is."""
        for _ in range(_MOST_HOPS + 1):
            reply = self._fetcher.get(url)
            target = _normalised(reply.headers.get("Location", ""), url)
            if reply.status not in _REDIRECTS or not (target if anywhere else self._may_fetch(target)):
                return url, reply
            url = target
        raise Failed(f"it redirects more than {_MOST_HOPS} times")

    def _add(self, url: str, depth: int) -> None:
        if not self._on_host(url) or (key := _twin_key(url)) in self._queued:
            return
        path = urlsplit(key).path
        kind, packed = guess_type(path)
        is_outside = not f"{path}/".startswith(f"{self._folder}/")
        is_asset = packed or re.search("^(?:image|video|audio|font)/|zip|css|javascript|json|/xml", kind or "")
        if depth and (is_asset or (is_outside and self._limits.below)):
            return
        if depth > self._limits.depth:
            self._too_deep.add(key)
            return
        self._queued.add(key)
        # Pages below the one given come first, so that a blog doesn't use up the limit.
        heapq.heappush(self._queue, (is_outside, depth, next(self._order), url))

    def _on_host(self, url: str) -> bool:
        here, there = urlsplit(self._start), urlsplit(url)
        return there.netloc == here.netloc and there.scheme in (here.scheme, "https")

    def _may_fetch(self, url: str) -> bool:
        return self._on_host(url) and self._robots.can_fetch(url, AGENT)


def _parsed(reply: Fetched) -> WebPage:
    try:
        page = web_page(reply.text or reply.body)  # without a charset from the server, the page's own decides
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    return page._replace(robots=page.robots | _robots_header(reply))


def _robots_header(reply: Fetched) -> frozenset[str]:
    """Without what is addressed to another crawler, as in `googlebot: noindex`."""
    rules = [rule.lower().removeprefix(f"{AGENT}:") for rule in reply.headers.get_all("X-Robots-Tag", [])]
    return directives(",".join(rule for rule in rules if not re.match(r"(?!max-|unavailable)[\w-]+:", rule)))


def _normalised(link: str, base: str = "") -> str:
    """An absolute URL in one spelling, or nothing if it isn't one to fetch."""
    try:
        parts = urlsplit(urljoin(base, link.strip()))
        port = "" if parts.port in (None, 443 if parts.scheme == "https" else 80) else f":{parts.port}"
        path = quote(parts.path or "/", safe="/%:@!$&'()*+,;=")
        query = urlencode([pair for pair in parse_qsl(parts.query, True) if not pair[0].startswith("utm_")])
    except ValueError:
        return ""
    if not link.strip() or parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        return ""
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    url = urlunsplit((parts.scheme, host + port, path, query, ""))
    return url if len(url) <= _MOST_URL else ""


def _twin_key(url: str) -> str:
    """Equal for /a, /a/ and /a/index.html."""
    parts = urlsplit(url)
    path = quote(re.sub(r"/(?:index\.html?)?$", "", unquote(parts.path)))
    return urlunsplit(("", parts.netloc, path, parts.query, ""))
