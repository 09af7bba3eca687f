"""What the page offers. Run tools/web/build.py, then `python3 -m unittest discover tests/web`."""

import json
import math
import re
from pathlib import Path

from browser import SITE, STARTER, Visit, address, expect

CLOSE_TREE = json.dumps({"version": 1, "properties": {"Zoom": 9}, "behavior": {"follow": "both"}})
BROKEN_TREE = '{"version": 1,\n"behavior": {"folow": "both"}}'


class Landing(Visit):
    def test_it_says_what_leadroom_is_and_play_starts_the_game(self):
        self.open("")
        expect(self.page.locator("#landing")).to_contain_text("game camera that people can design")
        offers = self.page.locator("#offers b").all_inner_texts()
        self.assertEqual(offers, ["Play", "Side by side", "Try your own"])
        self.picture("landing")
        self.click("#offers [data-go=play]")
        self.play_on()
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
        pages = [SITE / "index.html", *(SITE / "manual").rglob("*.html")]
        self.assertGreater(len(pages), 10)
        for page in pages:
            for link in re.findall(r'(?:href|src)="([^":#]+)[^":]*"', page.read_text("utf-8")):
                self.assertTrue((page.parent / link).is_file(), f"{page.name} links to {link}")

    def test_side_by_side_runs_by_itself_until_the_visitor_moves(self):
        start = self.open("")
        self.click("#offers [data-go=side-by-side]")
        self.until(f"leadroom.side_by_side && leadroom.player[0] > {start['player'][0] + 10}")
        self.picture("pair")
        self.page.select_option("#first-tree", "lerp")
        self.until("leadroom.tree == 'lerp' && leadroom.scripted")
        self.page.keyboard.press("ArrowLeft")
        self.until("!leadroom.scripted && leadroom.side_by_side")
        self.click("nav [data-go=play]")
        self.until("!leadroom.side_by_side && !leadroom.forced")


class WithoutWebGL(Visit):
    flags = ("--disable-3d-apis",)

    def test_it_says_so_and_still_offers_the_manual(self):
        self.page.goto(address())
        expect(self.page.locator("#loading-text")).to_contain_text("needs WebGL")
        with self.page.expect_popup() as manual:
            self.page.get_by_text("Read the manual").click()
        expect(manual.value.locator("h1")).to_have_text("leadroom")


class YourOwn(Visit):
    size = (800, 600)

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")

    def test_a_tree_is_edited_as_text_with_its_error_on_its_line_and_downloaded(self):
        self.open("?start=Garden")
        self.click("nav [data-go=own]")
        self.page.fill("#tree-text", BROKEN_TREE)
        expect(self.page.locator("#tree-problems")).to_contain_text(
            re.compile("Line 2: .*`follow`")
        )
        expect(self.page.locator("#lines div").nth(1)).to_have_class("error")
        self.picture("editor")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", CLOSE_TREE)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.press("Control+v")
        self.until("leadroom.tree == 'my-window-focus' && leadroom.size[1] < 9.5")
        expect(self.page.locator("#tree-problems")).to_be_empty()
        self.assertEqual(self.downloaded("#download-tree"), ("my-window-focus.json", CLOSE_TREE))
        self.open()
        expect(self.page.locator("#tree-text")).to_have_value(CLOSE_TREE)

    def test_a_dropped_tree_runs_and_a_broken_one_opens_in_the_editor(self):
        self.open()
        self.drop(self.write("nähe.json", BROKEN_TREE))
        self.assertIn("nähe.json, line 2", self.until("leadroom.error")["error"])
        expect(self.page.locator("#lines .error")).to_be_visible()
        self.drop(self.write("nähe.json", CLOSE_TREE))
        self.assertIsNone(self.until("leadroom.tree == 'nähe' && leadroom.size[1] < 9.5")["error"])

    def test_a_picked_map_waits_for_its_tileset_and_the_demo_is_a_click_away(self):
        self.open()
        self.page.set_input_files("#files", STARTER / "level.tmx")
        expect(self.notice).to_contain_text("tiles.tsx")
        rest = [STARTER / "tiles.tsx", STARTER / "tiles.png", *(STARTER / "cameras").iterdir()]
        self.page.set_input_files("#files", rest)
        start = self.until("leadroom.map == 'level.tmx' && !leadroom.error")
        self.page.keyboard.down("d")
        self.until(f"leadroom.player[0] > {start['player'][0] + 2}")
        self.click("#back")
        self.until("leadroom.map === null")
        self.page.set_input_files("#folder", STARTER)
        self.until("leadroom.map == 'starter/level.tmx'")

    def test_a_trace_gets_the_report_in_its_own_units(self):
        self.open()
        rows = [f"{n / 30},{n * 80},{-500 * abs(math.sin(n / 9))}" for n in range(150)]
        self.drop(self.write("<b>run.csv", "\n".join(["t,x,y", *rows])))
        report = self.page.frame_locator("#report-page")
        expect(report.locator("h1")).to_contain_text("<b>run.csv")
        expect(self.page.locator("#report-problems")).to_contain_text("warning")
        self.page.fill("#tile", "256")
        self.page.keyboard.press("Tab")
        expect(self.page.locator("#report-problems")).to_be_empty()
        self.assertIn("window-focus", report.locator("section h2").all_inner_texts())
        self.picture("report")
        self.assertIn("calm", self.downloaded("#download-report")[1])
        self.drop(self.write("bad.csv", "t,x,y\n0,1,2\n1,oops,2\n2,3,4"))
        expect(self.page.locator("#report-problems")).to_contain_text("bad.csv, line 3")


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


class Landscape(Visit):
    size = (740, 360)
    touch = True

    def test_two_thumbs_run_and_jump_and_the_menu_takes_taps(self):
        start = self.open()
        for control in self.page.locator("#touch button:visible, #stick, nav > *").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        x, y = self.middle("#stick")
        self.fingers("touchStart", (x + 45, y))
        self.until(f"leadroom.player[0] > {start['player'][0] + 1}")
        self.fingers("touchStart", (x + 45, y), self.middle("[data-action=jump]"))
        self.until(f"leadroom.player[1] < {start['player'][1] - 1}")
        self.picture("touch")
        self.fingers("touchEnd")
        self.click("[data-action=pause]")
        self.until("leadroom.paused")
        self.picture("menu")
        self.click_label("Resume")
        self.until("!leadroom.paused")


class Portrait(Landscape):
    size = (360, 700)
