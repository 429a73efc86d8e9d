"""A server for tests."""

from contextlib import contextmanager
from threading import Thread

from pysky.site.server import SiteServer


@contextmanager
def hosted(folder):
    with SiteServer(folder, 0) as server:
        thread = Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
