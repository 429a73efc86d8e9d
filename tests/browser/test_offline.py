"""The service worker: play with no network, and deploys."""

import shutil

import pytest

from tests.browser.player import CYCLIC, Player
from tests.site.bare import build_bare, expect_phase
from tests.site.hosting import Unhelpful, hosted

# Each browser has its own words for the requests that these tests make fail.
pytestmark = [pytest.mark.service_workers, pytest.mark.allow_errors]


def reload(page):
    """As a player does. A test driver's own reload may go past the service worker."""
    with page.expect_navigation():
        page.evaluate("() => { setTimeout(() => location.reload()); }")


def wait_for_caches(page, count):
    """Until the newest service worker runs the page and there are so many caches."""
    page.evaluate(
        """async (count) => {
            for (let tries = 0; tries < 400; tries++) {
              const {installing, waiting, active} = (await navigator.serviceWorker.getRegistration()) ?? {};
              const settled = !installing && !waiting && active?.state === "activated";
              if (settled && navigator.serviceWorker.controller && (await caches.keys()).length === count) return;
              await new Promise((resolve) => setTimeout(resolve, 50));
            }
            const {installing, waiting} = (await navigator.serviceWorker.getRegistration()) ?? {};
            throw new Error(`caches: ${await caches.keys()}; next worker: ${(installing ?? waiting)?.state}`);
        }""",
        count,
    )


def test_after_one_visit_the_game_starts_with_no_network(page, site_folder):
    with hosted(site_folder.parent, Unhelpful) as server:
        home = f"{server.url}{site_folder.name}/"
        page.goto(home)
        wait_for_caches(page, 1)
        server.down = True
        page.goto(f"{home}notices.html")
        assert "Licences" in page.title()
        page.goto(f"{home}index.html?from=a-link")
        expect_phase(page, "ready")
        icons = page.evaluate("""async () => {
            const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
            const width = async ({src}) => {
              const image = Object.assign(new Image(), {src});
              await image.decode();
              return image.naturalWidth;
            };
            return Promise.all(manifest.icons.filter((icon) => icon.type === "image/png").map(width));
        }""")
        assert icons == [192, 512, 512]


def test_a_deploy_arrives_whole_on_one_reload_and_leaves_an_open_page_working(page, tmp_path):
    site = build_bare(tmp_path / "site", tmp_path)
    with hosted(site, Unhelpful) as server:
        page.goto(server.url)
        page.evaluate("() => caches.open('another site').then(() => null)")
        wait_for_caches(page, 2)

        # A deploy that is not all there yet is not taken.
        build_bare(site, tmp_path, release="second")
        (script,) = site.rglob("main.js")
        script.write_text("// cut sho")
        assert (
            page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            const found = new Promise((resolve) => {
              registration.onupdatefound = () => resolve(registration.installing);
            });
            await registration.update();
            const next = await found;
            return new Promise((resolve) => (next.onstatechange = () => resolve(next.state)));
        }""")
            == "redundant"
        )

        # The host no longer has the open page's scripts, yet its worker restarts under the new service worker.
        build_bare(site, tmp_path, release="second")
        page.evaluate("async () => { await (await navigator.serviceWorker.getRegistration()).update(); }")
        wait_for_caches(page, 3)
        assert page.evaluate("() => { workers[0].terminate(); return engine.call('echo', release); }") == "first"

        # One reload is enough even for a deploy that the service worker has not heard of.
        build_bare(site, tmp_path, release="third")
        reload(page)
        assert page.evaluate("() => engine.call('echo', release)") == "third"
        wait_for_caches(page, 2)
        assert "another site" in page.evaluate("() => caches.keys()")
        server.down = True
        reload(page)
        assert page.evaluate("() => release") == "third"


def test_a_deploy_of_one_copy_leaves_the_cache_of_another(page, tmp_path):
    site = build_bare(tmp_path / "site", tmp_path)
    build_bare(site / "beta", tmp_path, release="beta")
    with hosted(site, Unhelpful) as server:
        page.goto(server.url)
        wait_for_caches(page, 1)
        page.goto(f"{server.url}beta/")
        assert page.evaluate("() => release") == "beta"
        wait_for_caches(page, 2)
        build_bare(site, tmp_path, release="second")
        page.goto(server.url)
        reload(page)
        expect_phase(page, "ready")
        page.evaluate("async () => { await (await navigator.serviceWorker.getRegistration()).update(); }")
        wait_for_caches(page, 2)
        server.down = True
        for path, release in [("beta/", "beta"), ("", "second")]:
            page.goto(server.url + path)
            assert page.evaluate("() => engine.call('echo', release)") == release


def test_a_game_goes_on_through_a_deploy_and_is_still_there_after_it(page, site_folder, tmp_path):
    site = shutil.copytree(site_folder, tmp_path / "site")
    with hosted(site, Unhelpful) as server:
        player = Player(page, server.url).play(CYCLIC)
        player.type_at(1, 1, "1")
        wait_for_caches(page, 1)
        build_bare(site, tmp_path, release="second")
        page.evaluate("async () => { await (await navigator.serviceWorker.getRegistration()).update(); }")
        wait_for_caches(page, 2)
        page.evaluate("() => workers[0].dispatchEvent(new ErrorEvent('error'))")
        player.type_at(1, 2, "2")
        player.expect_status("14 cells")
        reload(page)
        assert page.evaluate("() => release") == "second"
        assert [game["moves"] for game in player.games()] == [["set 0=1", "set 1=2"]]
