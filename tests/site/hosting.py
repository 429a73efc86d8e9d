"""Servers for tests."""

import gzip
from contextlib import contextmanager
from threading import Thread

from pysky.site.server import Handler, SiteServer


class Unhelpful(Handler):
    """A host at its worst for a service worker: pages go stale in the browser's cache, and assets are not kept.

    Set `server.down` to cut it off.
    """

    def send_head(self):
        if getattr(self.server, "down", False):
            self.close_connection = True
            return None
        return super().send_head()

    def send_header(self, keyword, value):
        if keyword == "Cache-Control":
            value = "no-store" if "/assets/" in self.path else "max-age=600"
        super().send_header(keyword, value)


@contextmanager
def hosted(folder, handler=Handler):
    with SiteServer(folder, 0) as server:
        server.RequestHandlerClass = handler
        thread = Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def download_size(site):
    """The bytes, gzipped, of all that a visit fetches or stores for offline play."""
    stored = (site / "sw.js").read_text("utf-8")
    files = [path for path in site.rglob("*.*") if path.name == "sw.js" or f'{path.name}"' in stored]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in {*files, site / "index.html"})
