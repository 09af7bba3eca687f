"""The web build in a real headless Chromium.

Run tools/web/build.py first. Needs `chromium` on the PATH, and `pip install playwright pillow`.
LEADROOM_SITE names another folder to test, and LEADROOM_SHOTS one in which to keep screenshots.
"""

import functools
import http.server
import io
import json
import os
import shutil
import tempfile
import threading
import unittest
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("LEADROOM_SITE", ROOT / "target" / "site"))
STARTER = ROOT / "assets" / "starter"
# The lab is drawn on the canvas, so its button is found by clicking down the column of labels.
SAVE_AS_TREE = [(505, y) for y in range(245, 345, 14)]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        assert (SITE / "leadroom.wasm").is_file(), "run tools/web/build.py first"
        chromium = shutil.which("chromium") or shutil.which("google-chrome")
        assert chromium, "install chromium"
        handler = functools.partial(QuietHandler, directory=str(SITE))
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.address = f"http://127.0.0.1:{server.server_port}/"
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        flags = ["--enable-unsafe-swiftshader", "--disable-quic"]
        cls.browser = playwright.chromium.launch(executable_path=chromium, args=flags)

    def setUp(self):
        self.page = self.browser.new_page(viewport={"width": 800, "height": 450})
        self.page.set_default_timeout(60_000)
        self.addCleanup(self.page.close)
        self.errors = []
        self.page.on("console", self.note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def tearDown(self):
        self.assertEqual(self.errors, [])

    def note(self, message):
        # The loader only warns of an import that it lacks, and WebGL of a bad call.
        if message.type in ("error", "warning") and "GPU stall" not in message.text:
            self.errors.append(message.text)

    def open(self, query="?start=Garden"):
        self.page.goto(self.address + query)
        return self.until("leadroom.steps > 0")

    def until(self, condition):
        self.page.wait_for_function(f"window.leadroom && ({condition})")
        return self.page.evaluate("leadroom")

    def play_on(self, steps=30):
        return self.until(f"leadroom.steps > {self.page.evaluate('leadroom.steps') + steps}")

    def picture(self, name):
        image = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        if shots := os.environ.get("LEADROOM_SHOTS"):
            image.save(Path(shots, f"{name}.png"))
        return image

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        session = self.page.context.new_cdp_session(self.page)
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 200, "data": data})

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def test_every_import_is_one_that_the_loaders_supply(self):
        self.open()
        imports = self.page.evaluate(
            "WebAssembly.compileStreaming(fetch('leadroom.wasm')).then(WebAssembly.Module.imports)"
        )
        self.assertEqual({entry["module"] for entry in imports}, {"env"})

    def test_it_draws_keys_move_the_player_and_the_camera_follows(self):
        self.open("")
        self.play_on()
        start = self.until("!leadroom.locked")
        before = self.picture("start")
        self.assertGreater(len(before.getcolors(1 << 24)), 30)
        self.page.keyboard.down("ArrowRight")
        end = self.until(f"leadroom.camera[0] > {start['camera'][0] + 3}")
        self.assertGreater(end["player"][0], start["player"][0] + 3)
        self.assertLess(abs(end["player"][0] - end["camera"][0]), end["size"][0] / 2)
        self.assertNotEqual(self.picture("run").tobytes(), before.tobytes())

    def test_the_lab_and_the_3d_views_work(self):
        self.open()
        self.page.keyboard.press("v")
        self.until("leadroom.view == 'orbit'")
        plain = self.picture("orbit")
        self.page.keyboard.press("F2")
        self.until("leadroom.lab")
        self.play_on()
        pixels = zip(self.picture("lab").tobytes(), plain.tobytes())
        self.assertGreater(sum(a != b for a, b in pixels), len(plain.tobytes()) / 5)

        with self.page.expect_download() as download:
            for place in SAVE_AS_TREE:
                self.page.mouse.click(*place)
                if self.play_on(12) and download.is_done():
                    break
        self.assertEqual(download.value.suggested_filename, "my-window-focus.json")
        self.assertIn("behavior", json.loads(Path(download.value.path()).read_text("utf-8")))

    def test_a_dropped_tree_runs_and_a_broken_one_is_explained(self):
        self.open()
        self.drop(self.write("nähe.json", '{"version": 1,\n"behavior": {"folow": "both"}}'))
        self.assertIn("nähe.json, line 2", self.until("leadroom.error")["error"])
        self.picture("broken")
        tree = {"version": 1, "properties": {"Zoom": 9}, "behavior": {"follow": "both"}}
        self.drop(self.write("nähe.json", json.dumps(tree)))
        self.assertIsNone(self.until("leadroom.tree == 'nähe' && leadroom.size[1] < 9.5")["error"])

    def test_a_dropped_map_waits_for_its_tileset_and_then_plays(self):
        self.open()
        self.drop(STARTER / "level.tmx")
        self.assertIn("tiles.tsx", self.until("leadroom.error")["error"])
        self.drop(STARTER / "tiles.tsx", STARTER / "tiles.png", *(STARTER / "cameras").iterdir())
        start = self.until("leadroom.map == 'level.tmx' && !leadroom.error")
        self.page.keyboard.down("d")
        self.until(f"leadroom.player[0] > {start['player'][0] + 2}")

    def test_a_dropped_folder_plays_and_keeps_the_players_place_when_dropped_again(self):
        self.open()
        self.drop(STARTER)
        self.until("leadroom.map == 'starter/level.tmx'")
        steps = self.play_on(240)["steps"]
        self.picture("starter")
        self.drop(STARTER)
        self.page.wait_for_timeout(500)
        self.assertGreater(self.page.evaluate("leadroom.steps"), steps)

    def test_settings_last_until_the_next_visit(self):
        for fullscreen in ("true", "false"):
            self.open()
            self.page.keyboard.press("F11")
            self.until(f"""Object.values(localStorage).join().includes('"fullscreen": {fullscreen}')""")

    def test_the_view_follows_the_windows_shape(self):
        self.open("?start=Garden&tree=calm")
        self.page.set_viewport_size({"width": 400, "height": 800})
        status = self.until("Math.abs(leadroom.size[0] / leadroom.size[1] - 0.5) < 0.01")
        self.assertEqual(status["tree"], "calm")

    def test_an_unknown_tree_in_the_address_is_explained(self):
        self.page.goto(self.address + "?tree=clam")
        self.page.get_by_text("did you mean `calm`?").wait_for()


if __name__ == "__main__":
    unittest.main()
