"""The page on a web host, which here is a folder served to this computer alone."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from desktop.web import site
from tests.support import browser
from tests.support.drives import put

PEEK = "caches.match('./').then((copy) => copy.text()).then((text) => (globalThis.kept = text))"


def test_it_can_be_installed_takes_a_newer_copy_and_opens_with_no_network(
    chromium, page_file, tmp_path
):
    put(tmp_path / "school", site.files(page_file.read_bytes()))
    host = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    threading.Thread(target=host.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{host.server_port}/school/"
    with host, chromium.new_context() as context:
        context.set_default_timeout(browser.PATIENCE_MS)
        page = context.new_page()
        page.add_init_script(browser.harness(True, []))
        page.goto(address)
        tab = browser.Tab(page, True).ready()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        tab.until("document.querySelector('[rel=manifest]')")
        tools = context.new_cdp_session(page)
        obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == address
        tab.wait(200)
        for keys in (("2", "roll"), ("roll",)):
            tab.press(*keys)
            tab.hear_out()
        words, newer = tab.words, page_file.read_bytes().replace(b"Rainbow</title>", b"2</title>")
        (tmp_path / "newer").write_bytes(newer)
        later = (tmp_path / "school/index.html").stat().st_mtime + 60
        os.utime((tmp_path / "newer").replace(tmp_path / "school/index.html"), (later, later))
        page.reload()
        tab.until(f"({PEEK}, globalThis.kept?.includes('Pocket 2</title>'))")
        host.shutdown()
        host.server_close()
        context.set_offline(True)
        page.goto(address + "index.html?from=home")
        tab.ready().wait(5000)
        assert (page.title(), tab.words) == ("Pocket 2", words)
