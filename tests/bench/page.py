"""Times the page in Chromium, on loopback: a keystroke's answer, and a table of 1,000 rows.

python -m tests.bench.page
"""

import statistics
import tempfile
import time
from pathlib import Path

from tests.bench.features import LONG, class_list
from tests.fakes.browser import CHROMIUM, NO_CHROMIUM, chromium, page_server

TYPED = ("Siobhán O'Brien", "Zorblax Quillon", "Nguyễn Văn An", "Михаил Иванов", LONG)
ROWS = 1000

# Each time runs from the input to the end of the frame that shows its outcome.
_WATCH = """([input, selector]) => {
    window.times = [];
    let started;
    addEventListener(input, (event) => { started = event.timeStamp; }, true);
    new MutationObserver(() => {
        const since = started;
        started = null;
        const note = () => times.push(performance.now() - since);
        if (since) requestAnimationFrame(() => setTimeout(note));
    }).observe(document.querySelector(selector), { childList: true });
}"""
_SCROLL = """async () => {
    const frames = [];
    let last = await new Promise(requestAnimationFrame);
    while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
        scrollBy(0, 200);
        const now = await new Promise(requestAnimationFrame);
        frames.push(now - last);
        last = now;
    }
    return frames;
}"""


def main():
    if CHROMIUM is None:
        print(f"Skipped: {NO_CHROMIUM}.")
        return
    print(f"{'Milliseconds':<44}{'Median':>8}{'95%':>8}{'Worst':>8}  Target")
    with (
        tempfile.TemporaryDirectory() as folder,
        page_server(Path(folder), JNAME_RATE_LIMIT="0") as server,
        chromium() as browser,
    ):
        page = browser.new_page(locale="en-US")
        page.goto(server.url)
        _report("From a keystroke to its answer on screen", _keystrokes(page), "100")
        page.goto(server.url + "?#roster")
        _table(page)


def _keystrokes(page):
    page.evaluate(_WATCH, ["input", "#name-job"])
    count = 0
    for name in TYPED:
        page.locator("#name-field").select_text()
        for letter in name:
            page.keyboard.type(letter)
            count += 1
            _wait_for_times(page, count)
    return page.evaluate("times")


def _table(page):
    for size in (1, ROWS):  # The first list starts the worker.
        started = time.perf_counter()
        file = {"name": "a.csv", "mimeType": "text/csv", "buffer": class_list(size)}
        page.set_input_files("#file", file)
        page.locator("tbody tr").nth(size - 1).wait_for(state="attached")
    _report(f"From a file of {ROWS:,} rows to its table", [1000 * (time.perf_counter() - started)])
    _report("A frame, while scrolling 200 pixels a frame", page.evaluate(_SCROLL), "17")

    page.evaluate("scrollTo(0, 0)")
    page.evaluate(_WATCH, ["keydown", "#left"])
    page.locator("tbody input").first.focus()
    for count in range(1, 41):
        page.keyboard.press("Enter")
        _wait_for_times(page, count)
    _report("From Enter in a row to its new state", page.evaluate("times"), "100")


def _wait_for_times(page, count):
    while page.evaluate("times.length") < count:
        time.sleep(0.05)


def _report(title, times, target=""):
    slow = sorted(times)[int(0.95 * len(times))]
    line = f"{title:<44}{statistics.median(times):>8.0f}{slow:>8.0f}{max(times):>8.0f}  {target}"
    print(line.rstrip(), flush=True)


if __name__ == "__main__":
    main()
