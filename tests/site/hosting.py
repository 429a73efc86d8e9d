"""Servers for tests."""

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
