"""What the page offers. Run tools/web/build.py, then `python3 -m unittest discover tests/web`."""

import re
import runpy
import shutil
from pathlib import Path
from urllib.parse import unquote

from browser import ROOT, SITE, Visit, address, expect

offer_downloads = runpy.run_path(str(ROOT / "tools" / "web" / "build.py"))["offer_downloads"]


class Landing(Visit):
    def test_it_says_what_leadroom_is_and_play_starts_the_game(self):
        self.open("")
        expect(self.page.locator("#landing")).to_contain_text("game camera that people can design")
        offers = self.page.locator("#offers b").all_inner_texts()
        self.assertEqual(offers, ["Play", "Side by side", "Try your own"])
        expect(self.page.locator("#engines")).to_contain_text("Godot, Phaser, Bevy, LÖVE and C")
        self.picture("landing")
        self.assertEqual(self.page.evaluate("leadroom.steps"), 0)
        self.click("#offers [data-go=play]")
        self.until("leadroom.locked && leadroom.steps > 0")
        start = self.until("!leadroom.locked")
        before = self.picture("start")
        self.assertGreater(len(before.getcolors(1 << 24)), 30)
        self.page.keyboard.down("ArrowRight")
        end = self.until(f"leadroom.camera[0] > {start['camera'][0] + 3}")
        self.assertGreater(end["player"][0], start["player"][0] + 3)
        self.assertLess(abs(end["player"][0] - end["camera"][0]), end["size"][0] / 2)
        self.assertNotEqual(self.picture("run").tobytes(), before.tobytes())

    def test_progress_rises_while_the_game_downloads(self):
        slow = {"offline": False, "latency": 0, "downloadThroughput": 3e5, "uploadThroughput": -1}
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", slow)
        self.page.goto(address(), wait_until="commit")
        expect(self.page.locator("#loading-text")).to_have_text(re.compile(r"Loading… [1-9]\d? %"))
        expect(self.page.locator("#offers button").first).to_be_disabled()

    def test_a_failed_download_is_told_and_can_be_tried_again(self):
        for broken in ({"status": 503}, {"body": (SITE / "leadroom.wasm").read_bytes()[:99_999]}):
            self.page.route("**/leadroom.wasm", lambda route: route.fulfill(**broken), times=1)
            self.page.goto(address())
            expect(self.page.locator("#loading-text")).to_contain_text("The download failed")
        self.errors.clear()
        self.click("#retry")
        expect(self.page.locator("#offers button").first).to_be_enabled()

    def test_every_link_and_picture_of_the_manual_is_on_the_site(self):
        pages = list(SITE.rglob("*.html"))
        self.assertGreater(len(pages), 10)
        for page in pages:
            for link in re.findall(r'(?:href|src)="([^":#]+)[^":]*"', page.read_text("utf-8")):
                self.assertTrue(
                    (page.parent / unquote(link)).is_file(), f"{page.name} links to {link}"
                )

    def test_the_manual_offers_the_files_that_it_links_to(self):
        for file in ("bindings/c/include/leadroom.h", "assets/tree.schema.json"):
            self.assertEqual((SITE / "manual" / file).read_bytes(), (ROOT / file).read_bytes())

    def test_a_release_is_offered_for_download(self):
        site = self.folder / "site"
        site.mkdir()
        shutil.copy(ROOT / "web" / "index.html", site)
        self.assertFalse(offer_downloads(site, self.folder / "no-release"))
        self.write("leadroom godot.zip", "the addon")
        self.assertTrue(offer_downloads(site, self.folder))
        self.page.route(
            "**/*.html", lambda route: route.fulfill(path=site / Path(route.request.url).name)
        )
        self.page.goto(address() + "index.html")
        expect(self.page.get_by_role("link", name="Download")).to_have_attribute(
            "href", "downloads.html"
        )
        self.page.goto(address() + "downloads.html")
        link = self.page.get_by_role("link", name="leadroom godot.zip").get_attribute("href")
        self.assertEqual((site / unquote(link)).read_text(), "the addon")

    def test_a_start_in_the_address_is_where_that_zone_begins(self):
        self.open("?start=Vista")
        x, y = self.play_on(60)["player"]
        self.assertTrue(x < 170 and y < 26, f"{x}, {y} is not on the aqueduct")


class WithoutWebGL(Visit):
    flags = ("--disable-3d-apis",)

    def test_it_says_so_and_still_offers_the_manual(self):
        self.page.goto(address())
        expect(self.page.locator("#loading-text")).to_contain_text("needs WebGL")
        with self.page.expect_popup() as manual:
            self.page.get_by_text("Read the manual").click()
        expect(manual.value.locator("h1")).to_have_text("leadroom")


class Devices(Visit):
    def test_a_gamepad_runs_and_pauses(self):
        self.page.add_init_script("""
            window.pad = {mapping: 'standard', axes: [0, 0, 0, 0], buttons: []};
            navigator.getGamepads = () => [null, pad];""")
        start = self.open()
        self.page.evaluate("pad.axes[0] = 1")
        self.until(f"leadroom.player[0] > {start['player'][0] + 2}")
        self.page.evaluate("pad.buttons[9] = {pressed: true}")
        self.until("leadroom.paused")

    def test_a_double_click_binds_nothing_and_a_command_with_no_key_is_named(self):
        self.open()
        self.page.keyboard.press("p")
        self.click_label("Controls")
        x, y = self.labels()["Skip a scene"]
        for _ in range(2):
            self.click_at((x + 60, y))
            self.frames(1)
        self.page.keyboard.press("t")
        self.assertIn('"Next tree" has no key', self.labels())
        self.picture("no-key")

    def test_a_character_with_a_dash_can_use_it(self):
        self.open()
        starter = self.starter()
        self.write("starter/player.json", '{"version": 1, "dash_speed": 26}')
        self.drop(starter)
        self.until("leadroom.can_dash")
        start = self.play_on()
        self.page.keyboard.press("Shift")
        self.until(f"leadroom.player[0] > {start['player'][0] + 2}")

    def test_a_jump_is_heard(self):
        self.page.add_init_script("""
            window.loudest = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                start.call(this, when);
            };""")
        self.open()
        self.page.keyboard.press("q")
        self.play_on()
        self.assertEqual(self.page.evaluate("loudest"), 0)
        self.page.keyboard.press("Space")
        self.until("loudest > 0.01")

    def test_the_view_follows_the_windows_shape_and_turns_to_3d(self):
        self.open("?start=Garden&tree=calm")
        self.page.set_viewport_size({"width": 300, "height": 600})
        shape = "canvas.clientWidth / canvas.clientHeight"
        status = self.until(
            f"{shape} < 1 && Math.abs(leadroom.size[0] / leadroom.size[1] - {shape}) < 0.01"
        )
        self.assertEqual(status["tree"], "calm")
        self.page.keyboard.press("v")
        self.until("leadroom.view == 'orbit'")
