"""Serves a built site to this computer alone."""

import errno
import sys
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any, BinaryIO

from pysky.site.assemble import build
from pysky.site.system import SiteError, cache_folder
from pysky.writing import DEFAULT_PORT

HOST = "127.0.0.1"
# The system's own table may be wrong about these, as it often is on Windows.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` at `url`. Port 0 takes any free port."""

    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int) -> None:
        if not 0 <= port <= 65535:
            raise SiteError(f"The port must be from 0 to 65535, not {port}.")
        try:
            super().__init__((HOST, port), Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SiteError(f"Cannot serve on port {port}: {error.strerror}.") from error
            raise SiteError(
                f"Port {port} is in use. If pysky is running already, open http://{HOST}:{port}/. "
                "Otherwise choose another port with --port; each port has its own saved games."
            ) from error
        self.folder = folder
        self.url = f"http://{HOST}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer would also look up this computer's name, which can take half a minute.
        TCPServer.server_bind(self)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES

    def __init__(self, request: Any, address: Any, server: SiteServer) -> None:  # noqa: ANN401
        super().__init__(request, address, server, directory=str(server.folder))

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def send_head(self) -> BinaryIO | None:
        # Dates count whole seconds, which is too coarse to tell two builds apart.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a player."""


def serve(folder: Path, port: int | None, open_browser: bool) -> None:
    """Build the site into a folder and serve it until Ctrl-C."""
    # A browser keeps saved games by address, so the port must be the same every time.
    with SiteServer(folder, DEFAULT_PORT if port is None else port) as server:
        build(folder)
        with suppress(KeyboardInterrupt):
            print(f"pysky is at {server.url} (Ctrl-C stops it)", flush=True)
            if open_browser:
                # Opening a text browser blocks until it quits.
                Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()


def play(port: int | None, open_browser: bool) -> None:
    """Serve the game from the user's cache folder, since an installed package's own may be read-only."""
    serve(cache_folder() / "site", port, open_browser)
