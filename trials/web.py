"""How soon the web page plays, how soon it shows a press, and how little it does when left alone.

It runs in real time, in Chromium, from a file.
"""

import argparse
import copy
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from classbook import file as book_file
from classbook import history, sample
from desktop import web
from trials import chromium

PROBE = Path(__file__).with_name("web_probe.js")
OPENINGS = 7
# Into Roll a Rainbow, Rainbow Dice and Count, and some play in each.
ROUTES = (
    "1 2 r r r r r r r b r r r b r r m 2 m m",
    "2 1 r r r r r r r r m m",
    "4 1 1 1 2 3 4 5 6 m m",
)
BETWEEN_PRESSES_MS = 1500  # for a roll to settle, and the glow of the last key to fade
SETTLE_MS, QUIET_MS = 6000, 10_000
HIDE = """
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
"""


def opened(browser: Browser, file: Path) -> Page:
    """A new profile, so nothing is cached."""
    page = browser.new_page(offline=True, viewport={"width": 1366, "height": 680})
    page.add_init_script(path=PROBE)
    page.goto(file.as_uri())
    page.evaluate("probe.playableAt")
    return page


def opening(browser: Browser, file: Path) -> None:
    times = []
    for _ in range(OPENINGS):
        with opened(browser, file) as page:
            times.append(page.evaluate("probe.playableAt"))
    _report("Opening to the menu", times)


def presses(browser: Browser, file: Path) -> None:
    seen = []
    for route in ROUTES:
        with opened(browser, file) as page:
            for key in route.split():
                page.wait_for_timeout(BETWEEN_PRESSES_MS)
                page.keyboard.press(key)
            page.wait_for_timeout(BETWEEN_PRESSES_MS)
            seen += page.evaluate("probe.presses")
    for part, claim in (
        ("key", "the key drawn down"),
        ("lights", "the firmware's lights"),
        ("screen", "the firmware's screen"),
    ):
        _report(f"A press to {claim}", [press[part] for press in seen if part in press])


def rest(browser: Browser, file: Path) -> None:
    with opened(browser, file) as page:
        page.keyboard.press("2")
        print(f"Idle: {_share_of_a_core(browser, page):.2%} of a core")
    with opened(browser, file) as page:
        page.keyboard.press("2")
        page.evaluate(HIDE)  # a browser with no window never hides a tab
        print(f"Hidden: {_share_of_a_core(browser, page):.2%} of a core")
    with browser.new_page() as page:
        print(f"An empty tab, for comparison: {_share_of_a_core(browser, page):.2%} of a core")


def book(browser: Browser, file: Path) -> None:
    """From choosing a book's file until its groups are on show."""
    for years in (1, 10):
        data, times = book_of(years), []
        file.with_name("book.json").write_bytes(data)
        for _ in range(3):
            with opened(browser, file) as page:
                page.get_by_role("link", name="Class book").click()
                page.locator("#book-pupils").wait_for()
                page.evaluate("void (probe.book = probe.untilThereIs('#book-monday article'))")
                page.set_input_files("#open-book-file", file.with_name("book.json"))
                chosen = page.evaluate("probe.book")
                page.reload()
                page.locator("#book-monday article").first.wait_for()
                times.append((chosen, page.evaluate("performance.now()")))
        _report(
            f"{years} years of 40 pupils, {len(data) / 1e6:.1f} MB, from a file",
            [each[0] for each in times],
        )
        _report(
            "The same from the browser's copy, with the page's own start",
            [each[1] for each in times],
        )


def book_of(years: int) -> bytes:
    """Forty made-up pupils, who each do five sets and have six misses a week."""
    made = sample.made_up([f"2026-09-{day:02}" for day in (4, 11, 18, 25)])
    made.pupils += [
        copy.deepcopy(each) | {"id": f"{at:08}", "device": 0}
        for at, each in enumerate(made.pupils[:16])
    ]
    for pupil in made.pupils:
        recent = {kind: pupil[kind] for kind in ("sets", "misses", "steps")}
        pupil.update(dict.fromkeys(recent, ""))
        for week in reversed(range(36 * years)):
            day = str(date(2026, 9, 1) - timedelta(weeks=week + 1))
            history.add(pupil, "steps", [day, "add", 2])
            for each in range(6):
                history.add(pupil, "misses", [day, "make_ten", 3, f"{each}+?=10", "7", "6"])
            for each in range(5):
                history.add(pupil, "sets", [day, "make_ten", 3, 5 + each, 10])
        pupil.update({kind: pupil[kind] + text for kind, text in recent.items()})
    return book_file.pack(made)


def _share_of_a_core(browser: Browser, page: Page) -> float:
    """Of all the browser's processes."""
    session = browser.new_browser_cdp_session()

    def seconds() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    page.wait_for_timeout(SETTLE_MS)
    before = seconds()
    page.wait_for_timeout(QUIET_MS)
    return sum(used - before.get(each, 0) for each, used in seconds().items()) * 1000 / QUIET_MS


def _report(claim: str, millis: list[float]) -> None:
    print(f"{claim}: median {median(millis):.0f} ms, worst {max(millis):.0f} ms, of {len(millis)}")


def main() -> None:
    parts = {part.__name__: part for part in (opening, presses, rest, book)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="default: all of them")
    wanted = parser.parse_args().part
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        file = Path(scratch, "rainbow.html")
        size = file.write_bytes(web.build())
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}. The page is {size / 1e6:.2f} MB")
        for name, part in parts.items():
            if wanted in (None, name):
                part(browser, file)


if __name__ == "__main__":
    main()
