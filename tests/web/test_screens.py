"""Things that have gone wrong on some screen, each tried at every pixel ratio and by touch."""

import json
import shutil
from pathlib import Path

from browser import STARTER, Visit, expect


class Ratio1(Visit):
    def test_the_lab_the_menu_and_a_saved_tree(self):
        self.open("?start=Garden&tree=window-focus")
        self.act("lab", "F2")
        self.until("leadroom.lab")
        self.picture("lab")
        row = self.move_a_slider()
        saved = self.save_as_tree(row)
        self.the_menu_is_over_the_lab()
        self.closing_the_lab_leaves_a_way_to_reset()
        self.drop(saved)
        expect(self.notice).to_contain_text("LeadX")
        expect(self.notice).to_contain_text("Garden")

    def move_a_slider(self):
        labels = self.labels()
        for text, (x, y) in labels.items():
            self.assertTrue(0 < x < self.size[0] and 0 < y < self.size[1], f"{text} is off screen")
        (name_x, y), (value_x, _) = labels["LeadX"], labels["0.50 s"]
        self.drag(*((name_x + share * (value_x - name_x), y) for share in (0.5, 0.7)))
        self.until("leadroom.overrides == 1")
        return name_x, y

    def save_as_tree(self, row):
        for _ in range(12):
            if any(text.startswith("Save as tree") for text in self.labels()):
                break
            self.drag(row, (row[0], row[1] - 90))
        with self.page.expect_download() as download:
            self.click_label("Save as tree")
        self.assertEqual(download.value.suggested_filename, "my-window-focus.json")
        text = Path(download.value.path()).read_text("utf-8")
        self.assertIn("behavior", json.loads(text))
        return self.write("my-window-focus.json", text)

    def the_menu_is_over_the_lab(self):
        self.act("pause", "p")
        self.until("leadroom.paused")
        self.picture("menu")
        self.click_label("Resume")
        self.until("!leadroom.paused && leadroom.lab")

    def closing_the_lab_leaves_a_way_to_reset(self):
        self.act("lab", "F2")
        self.until("!leadroom.lab")
        self.picture("overridden")
        if self.touch:
            self.act("pause", "p")
            self.until("leadroom.paused")
            self.click_label("Camera")
            self.click_label("Reset")
        else:
            self.page.keyboard.press("r")
        self.until("leadroom.overrides == 0")

    def test_the_address_drops_and_the_browsers_keys(self):
        self.open("?tree=clam&start=Garden")
        expect(self.notice).to_contain_text("did you mean `calm`?")
        self.click("#dismiss")
        expect(self.notice).to_be_hidden()
        self.files_of_no_use_are_named()
        starter = self.starter()
        level = starter / "level.tmx"
        level.write_text(level.read_text().replace('type="calm"', 'type="my-camera"'))
        self.one_changed_file_of_a_folder_reloads(starter)
        self.a_broken_map_does_not_block_the_next_drop(starter)
        self.leaving_full_screen_changes_the_setting()
        self.f5_is_left_to_the_browser()

    def files_of_no_use_are_named(self):
        self.drop(self.write("notes.xyz", "?"))
        expect(self.notice).to_contain_text("notes.xyz: this file is of an unknown kind")
        self.drop(shutil.copy(STARTER / "tiles.png", self.folder / "grass.png"))
        expect(self.notice).to_contain_text("grass.png is an image. To see it, also give a map")

    def set_zoom(self, starter, zoom):
        tree = {"version": 1, "properties": {"Zoom": zoom}, "behavior": {"follow": "both"}}
        path = starter / "cameras" / "my-camera.json"
        path.write_text(json.dumps(tree))
        self.drop(path)
        expect(self.notice).to_contain_text("Reloaded starter/cameras/my-camera.json")
        return self.until(f"Math.abs(leadroom.size[1] - {zoom}) < 0.5")

    def one_changed_file_of_a_folder_reloads(self, starter):
        self.drop(starter)
        self.until("leadroom.map == 'starter/level.tmx'")
        steps = self.play_on(60)["steps"]
        for name in ("tiles.png", "tiles.tsx", "level.tmx"):
            self.drop(starter / name)
            expect(self.notice).to_contain_text(f"Reloaded starter/{name}")
        status = self.set_zoom(starter, 7)
        self.assertEqual((status["map"], status["forced"]), ("starter/level.tmx", None))
        self.assertGreater(status["steps"], steps)

    def a_broken_map_does_not_block_the_next_drop(self, starter):
        self.drop(self.write("level.tmx", "<map"))
        expect(self.notice).to_contain_text("error: level.tmx")
        self.drop(self.write("jump.wav", "RIFF"))
        expect(self.notice).to_contain_text("jump.wav: this file is a sound")
        self.click("#dismiss")
        self.until("!leadroom.error")
        self.set_zoom(starter, 9)

    def leaving_full_screen_changes_the_setting(self):
        self.page.keyboard.press("F11")
        self.until("leadroom.fullscreen && document.fullscreenElement")
        # What Esc does. Made-up key presses reach only the page, and not the browser round it.
        self.page.evaluate("document.exitFullscreen()")
        self.until("!leadroom.fullscreen")

    def f5_is_left_to_the_browser(self):
        self.page.evaluate("addEventListener('keydown', event => window.pressed = event, true)")
        for key, kept in (("Space", True), ("F5", False)):
            self.page.keyboard.press(key)
            self.assertEqual(self.page.evaluate("pressed.defaultPrevented"), kept, key)


class Ratio1AndAHalf(Ratio1):
    ratio = 1.5


class Ratio2(Ratio1):
    ratio = 2


class Touch(Ratio1):
    touch = True
