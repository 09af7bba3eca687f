"""Try your own: the visitor's maps, trees, traces and recordings."""

import json
import math
import re
from pathlib import Path

from browser import ROOT, STARTER, Visit, expect

CLOSE_TREE = json.dumps({"version": 1, "properties": {"Zoom": 9}, "behavior": {"follow": "both"}})
BROKEN_TREE = '{"version": 1,\n"behavior": {"folow": "both"}}'
FOREIGN_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>
<layer id="1" name="Rocks" width="8" height="4"><data encoding="csv">
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,
1,1,1,1,1,1,1,1
</data></layer>
<layer id="2" name="Moss" width="8" height="4" visible="0"><data encoding="csv">
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,1,
0,0,0,0,0,0,0,0
</data></layer>
</map>"""


class OwnVisit(Visit):
    size = (800, 600)

    def downloaded(self, click):
        with self.page.expect_download() as download:
            click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes().decode()


class Trees(OwnVisit):
    def test_a_tree_is_edited_as_text_with_its_error_on_its_line_and_downloaded(self):
        self.open()
        self.click("nav [data-go=own]")
        self.page.fill("#tree-text", BROKEN_TREE)
        problems = self.page.locator("#tree-problems")
        expect(problems).to_contain_text(re.compile("Line 2: .*`follow`"))
        expect(self.page.locator("#lines div").nth(1)).to_have_class("error")
        self.picture("editor")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", CLOSE_TREE)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.press("Control+v")
        self.until("leadroom.tree == 'my-window-focus' && leadroom.size[1] < 9.5")
        expect(problems).to_be_empty()
        saved = self.downloaded(lambda: self.page.click("#download-tree"))
        self.assertEqual(saved, ("my-window-focus.json", CLOSE_TREE))

    def test_a_draft_is_back_after_a_reload_to_its_last_keystroke(self):
        self.open()
        self.click("nav [data-go=own]")
        self.page.fill("#tree-text", CLOSE_TREE)
        self.open()
        expect(self.page.locator("#tree-text")).to_have_value(CLOSE_TREE)
        self.until("leadroom.forced == 'my-window-focus'")
        self.click("nav [data-go=own]")
        self.page.fill("#tree-text", BROKEN_TREE)
        self.open()
        expect(self.page.locator("#tree-problems")).to_contain_text("Line 2")

    def test_a_name_typed_slowly_leaves_one_tree_and_spares_the_built_in_one(self):
        before = self.open()["choices"]["trees"]
        self.click("nav [data-go=own]")
        self.page.fill("#tree-text", CLOSE_TREE)
        for name in ("cal", "calm", "calmer"):
            self.page.fill("#tree-name", name)
            if name == "calm":
                expect(self.page.locator("#tree-problems")).to_contain_text("built-in")
            else:
                self.until(f"leadroom.forced == '{name}'")
        self.assertEqual(self.play_on(1)["choices"]["trees"], sorted([*before, "calmer"]))
        self.page.once("dialog", lambda dialog: dialog.accept())
        self.page.select_option("#source-tree", "calm")
        expect(self.page.locator("#tree-text")).to_have_value(re.compile("Shows what is coming"))

    def test_a_dropped_tree_runs_unless_the_edits_are_to_be_kept(self):
        self.open()
        self.drop(self.write("nähe.json", BROKEN_TREE))
        self.assertIn("nähe.json, line 2", self.until("leadroom.error")["error"])
        expect(self.page.locator("#lines .error")).to_be_visible()
        self.drop(self.write("nähe.json", CLOSE_TREE))
        self.assertIsNone(self.until("leadroom.tree == 'nähe' && leadroom.size[1] < 9.5")["error"])

        self.page.fill("#tree-text", CLOSE_TREE + "\n")
        asked = []
        self.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
        self.drop(self.write("other.json", CLOSE_TREE))
        status = self.play_on(60)
        self.assertIn("Replace your edits", asked[0])
        self.assertEqual(status["forced"], "nähe")
        self.assertNotIn("other", status["choices"]["trees"])
        expect(self.page.locator("#tree-text")).to_have_value(CLOSE_TREE + "\n")


class Maps(OwnVisit):
    def test_a_picked_map_waits_for_its_tileset_and_the_demo_is_a_click_away(self):
        self.open()
        self.page.set_input_files("#files", STARTER / "level.tmx")
        expect(self.notice).to_contain_text("tiles.tsx")
        self.click("#dismiss")
        self.drop(self.write("other.tsx", (STARTER / "tiles.tsx").read_text()))
        expect(self.notice).to_have_text(re.compile(r"^\s*other.tsx is a tileset"))
        self.assertIsNone(self.play_on(1)["error"])
        rest = [STARTER / "tiles.tsx", STARTER / "tiles.png", *(STARTER / "cameras").iterdir()]
        self.page.set_input_files("#files", rest)
        self.until("leadroom.map == 'level.tmx' && !leadroom.error")
        self.run_with("d")
        self.click("#back")
        self.until("leadroom.map === null")
        self.page.set_input_files("#folder", STARTER)
        self.until("leadroom.map == 'starter/level.tmx'")

    def test_a_damaged_image_and_another_projects_map_are_not_taken_for_edits(self):
        self.open()
        self.drop(self.starter())
        self.until("leadroom.map")
        (self.folder / "tiles.png").write_bytes((STARTER / "tiles.png").read_bytes()[:200])
        self.drop(self.folder / "tiles.png")
        expect(self.notice).to_contain_text("error: starter/tiles.png: the image cannot be read")
        colours = {colour for _, colour in self.picture("damaged").getcolors(1 << 24)}
        self.assertNotIn((214, 92, 190), colours)

        self.drop(self.write("level.tmx", FOREIGN_MAP))
        expect(self.notice).to_contain_text("tiles.tsx")
        self.assertEqual(self.play_on(1)["map"], "starter/level.tmx")
        self.drop(STARTER / "tiles.tsx", STARTER / "tiles.png")
        self.until("leadroom.map == 'level.tmx'")
        self.the_guessed_ground_can_be_changed()

    def the_guessed_ground_can_be_changed(self):
        expect(self.notice).to_contain_text("the ground is")
        expect(self.notice).not_to_contain_text("--")
        self.click("#choose-ground")
        self.page.get_by_label("Moss").check()
        self.until("leadroom.choices.ground.join() == 'Rocks,Moss'")
        self.picture("ground")

    def test_a_recording_plays_on_the_map_that_came_with_it(self):
        self.open()
        released = ROOT / "tests" / "game" / "released"
        self.drop(released / "run.rec", released / "level.tmx")
        expect(self.notice).to_contain_text("Playing run.rec")
        self.until("leadroom.map == 'level.tmx' && leadroom.scripted && leadroom.player[0] > 6")

    def test_a_zone_tuned_in_the_lab_is_downloaded_in_its_map(self):
        self.open()
        starter = self.starter()
        self.drop(starter)
        self.until("leadroom.map")
        self.page.keyboard.press("F2")
        self.until("leadroom.lab")
        self.page.keyboard.press("t")
        self.until("leadroom.forced == 'lerp'")
        self.page.set_viewport_size({"width": 800, "height": 800})
        name, text = self.downloaded(lambda: self.click_label("Save to map"))
        self.picture("saved")
        old, new = (starter / "level.tmx").read_text().splitlines(), text.splitlines()
        added = [line.strip() for line in new if line not in old]
        self.assertEqual((name, added), ("level.tmx", ['<property name="Camera" value="lerp"/>']))
        self.assertEqual(len(new), len(old) + 1)
        self.page.keyboard.press("g")
        self.until("!leadroom.forced")
        self.assertEqual(self.play_on()["tree"], "lerp")


class Traces(OwnVisit):
    def trace(self, name, pixels=1):
        rows = [(n / 30, 3 + n / 5, 14 - 2 * abs(math.sin(n / 9))) for n in range(150)]
        lines = [f"{t},{x * pixels},{y * pixels}" for t, x, y in rows]
        return self.write(name, "\n".join(["t,x,y", *lines]))

    def test_each_trace_gets_a_conclusion_in_its_own_units(self):
        self.open()
        self.drop(self.trace("<b>run.csv", pixels=256))
        report, problems = (
            self.page.frame_locator("#report-page"),
            self.page.locator("#report-problems"),
        )
        expect(report.locator("h1")).to_contain_text("<b>run.csv")
        expect(problems).to_contain_text("Units in a tile")
        expect(problems).not_to_contain_text("--")
        self.page.fill("#tile", "256")
        self.page.keyboard.press("Tab")
        expect(problems).to_be_empty()
        expect(self.page.locator("#report-summary")).to_contain_text("did best")
        self.picture("report")
        report.get_by_role("link", name="foresight").click()
        expect(report.get_by_role("heading", name="foresight")).to_be_in_viewport()
        self.assertIn("calm", self.downloaded(lambda: self.page.click("#download-report"))[1])

        self.drop(self.trace("second.csv"))
        expect(report.locator("h1")).to_contain_text("second.csv")
        expect(report.locator("h1")).to_be_visible()
        expect(self.page.locator("#tile")).to_have_value("1")
        self.assertGreater(
            len(self.picture("second").crop((50, 300, 750, 550)).getcolors(1 << 24)), 20
        )
        self.drop(self.write("bad.csv", "t,x,y\n0,1,2\n1,oops,2\n2,3,4"))
        expect(problems).to_contain_text("bad.csv, line 3")

    def test_a_trace_in_a_levels_folder_is_measured_in_that_level(self):
        self.open()
        starter = self.starter()
        self.trace("starter/run.csv")
        self.write("starter/layer.csv", "-1,-1,-1\n0,0,0\n1,1,1\n2,2,2")
        self.drop(starter)
        report = self.page.frame_locator("#report-page")
        expect(report.locator("table")).to_contain_text("the map's zones")
        expect(self.page.get_by_label("Played in starter/level.tmx")).to_be_checked()
        self.picture("in-map")
        in_map = report.locator("tr", has_text="foresight").inner_text()
        self.page.uncheck("#in-map")
        expect(report.locator("table")).not_to_contain_text("the map's zones")
        self.assertNotEqual(report.locator("tr", has_text="foresight").inner_text(), in_map)
