import subprocess
import sys
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from signal import SIGINT
from urllib.parse import urlsplit

import pytest

from pysky.site import SiteError, serve
from pysky.site.system import write_files
from tests.site.hosting import hosted

ROOT = Path(__file__).parents[2]


def get(url, path, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=20)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_assets_last_and_pages_do_not(tmp_path):
    write_files(tmp_path, {"site/index.html": b"page", "site/assets/a.wasm": b"wasm", "private": b"private"})
    with hosted(tmp_path / "site") as server:
        assert server.server_address[0] == "127.0.0.1"
        _, headers, _ = get(server.url, "/assets/a.wasm")
        assert headers["Content-Type"] == "application/wasm"
        assert "immutable" in headers["Cache-Control"]
        for path, expected in [("/", 200), ("/assets/gone.js", 404), ("/../private", 404)]:
            status, headers, _ = get(server.url, path, If_Modified_Since="Fri, 01 Jan 2100 00:00:00 GMT")
            assert (status, headers["Cache-Control"]) == (expected, "no-cache")


def test_a_port_that_will_not_do_is_explained_before_any_building(tmp_path):
    with hosted(tmp_path) as server:
        port = server.server_address[1]
        command = [sys.executable, ROOT / "build.py", "serve", "--no-browser", f"--port={port}", "--out", tmp_path]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} is in use.")
    with pytest.raises(SiteError, match="from 0 to 65535"):
        serve(tmp_path, 70_000, open_browser=False)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_play_works_from_a_wheel_alone(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "node_modules" in name or not name.startswith("pysky")]
        wheel.extractall(tmp_path)

    # -S leaves out the checkout's own installation. A run in the background inherits a Ctrl-C that is ignored.
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from pysky.cli.main import main; raise SystemExit(main())"
    )
    command = [sys.executable, "-E", "-S", "-c", code, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as player:
        try:
            status, _, page = get(player.stdout.readline().split()[3], "/")
            player.send_signal(SIGINT)
            assert player.wait(timeout=20) == 0
        finally:
            player.kill()
    assert status == 200
    assert b"assets/app-" in page
