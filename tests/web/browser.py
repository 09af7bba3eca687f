"""The built site in a real headless Chromium, and the things that a visitor does to it.

LEADROOM_SITE names another folder to test, and LEADROOM_SHOTS one in which to keep screenshots.
"""

import atexit
import functools
import http.server
import io
import os
import shutil
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("LEADROOM_SITE", ROOT / "target" / "site"))
STARTER = ROOT / "assets" / "starter"
PATIENCE = 30_000
FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic"]
expect.set_options(timeout=PATIENCE)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    def handle_error(self, *request):
        # A tab that is closed in mid-download hangs up.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*request)


@functools.cache
def address():
    assert (SITE / "leadroom.wasm").is_file(), "run tools/web/build.py first"
    handler = functools.partial(QuietHandler, directory=str(SITE))
    server = Server(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


@functools.cache
def playwright():
    started = sync_playwright().start()
    atexit.register(started.stop)
    return started


@functools.cache
def browser(*flags):
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    assert chromium, "install chromium"
    return playwright().chromium.launch(executable_path=chromium, args=[*FLAGS, *flags])


class Visit(unittest.TestCase):
    """Each test has a tab of its own, and fails on any error in its console."""

    size = (720, 400)
    ratio = 1
    touch = False
    flags = ()

    def setUp(self):
        self.page = browser(*self.flags).new_page(
            viewport=dict(zip(("width", "height"), self.size)),
            device_scale_factor=self.ratio,
            has_touch=self.touch,
            is_mobile=self.touch,
        )
        self.page.set_default_timeout(PATIENCE)
        self.addCleanup(self.page.close)
        self.errors = []
        self.page.on("console", self.note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.notice = self.page.locator("#notice")
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def tearDown(self):
        self.assertEqual(self.errors, [])

    def note(self, message):
        # WebGL only warns of a bad call.
        if message.type in ("error", "warning") and "GPU stall" not in message.text:
            self.errors.append(message.text)

    def open(self, query="?start=Garden"):
        self.page.goto(address() + query)
        expect(self.page.locator("nav button").first).to_be_enabled()
        return self.until("leadroom.steps > 0" if query else "true")

    def until(self, condition):
        self.page.wait_for_function(f"window.leadroom && ({condition})")
        return self.page.evaluate("leadroom")

    def play_on(self, steps=30):
        return self.until(f"leadroom.steps > {self.page.evaluate('leadroom.steps') + steps}")

    def run_with(self, key):
        """Runs some way to the right, and stops."""
        start = self.page.evaluate("leadroom.player[0]")
        self.page.keyboard.down(key)
        self.until(f"leadroom.player[0] > {start + 1}")
        self.page.keyboard.up(key)
        return self.play_on(40)

    def frames(self, count=2):
        self.page.evaluate(
            "async n => { while (n--) await new Promise(requestAnimationFrame) }", count
        )

    def picture(self, name):
        image = Image.open(io.BytesIO(self.page.screenshot(scale="css"))).convert("RGB")
        if shots := os.environ.get("LEADROOM_SHOTS"):
            image.save(Path(shots, f"{type(self).__name__}-{name}.png"))
        return image

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        # As a hand does, it comes in over the window's edge.
        for kind, at in (("dragEnter", 2), ("dragOver", 2), ("dragOver", 200), ("drop", 200)):
            event = {"type": kind, "x": at, "y": at, "data": data}
            self.devtools.send("Input.dispatchDragEvent", event)
            self.frames(1)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def starter(self):
        return Path(shutil.copytree(STARTER, self.folder / "starter"))

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def fingers(self, kind, *places):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def click_at(self, place):
        if self.touch:
            self.page.touchscreen.tap(*place)
        else:
            self.page.mouse.click(*place)

    def click(self, selector):
        self.page.locator(selector).wait_for()
        self.click_at(self.middle(selector))

    def act(self, action, key):
        if self.touch:
            self.click(f"[data-action={action}]")
        else:
            self.page.keyboard.press(key)

    def labels(self):
        """Where the controls that the game draws itself are, by their text."""
        self.frames()
        reply = self.page.evaluate("import('./game.js').then(game => game.ask({do: 'labels'}))")
        box = self.page.locator("canvas").bounding_box()
        return {
            label["text"]: (
                box["x"] + label["center"][0] / self.ratio,
                box["y"] + label["center"][1] / self.ratio,
            )
            for label in reply["labels"]
        }

    def click_label(self, start):
        labels = self.labels()
        places = [place for text, place in labels.items() if text.startswith(start)]
        self.assertTrue(places, f"no {start} among {list(labels)}")
        self.click_at(places[0])
        self.frames()

    def drag(self, start, end):
        steps = [[a + (b - a) * share for a, b in zip(start, end)] for share in (0, 0.2, 1, 1)]
        for index, place in enumerate(steps):
            if self.touch:
                self.fingers("touchMove" if index else "touchStart", place)
            else:
                self.page.mouse.move(*place)
                if index == 0:
                    self.page.mouse.down()
            self.frames()
        if self.touch:
            self.fingers("touchEnd")
        else:
            self.page.mouse.up()
        self.frames()
