"""Two cameras side by side, and going to and from the game in progress."""

import re

from browser import Visit, expect


class SideBySide(Visit):
    size = (640, 480)

    def lists(self, first, second):
        expect(self.page.locator("#first-tree")).to_have_value(first)
        expect(self.page.locator("#second-tree")).to_have_value(second)

    def jolts(self):
        """The first figure of each camera."""
        self.frames()
        cells = self.page.locator("#figures tr").first.locator("td").all_inner_texts()
        return [float(cell) for cell in cells]

    def test_it_says_which_is_better_and_follows_every_change_of_camera(self):
        self.open("")
        self.click("#offers [data-go=side-by-side]")
        verdict = self.page.locator("#verdict")
        expect(verdict).to_contain_text("foresight is doing better: it moves more smoothly")
        expect(self.page.locator("#first-does")).to_contain_text("until the player leaves a window")
        expect(self.page.locator("#second-does")).to_contain_text("Foresees")
        self.picture("pair")
        first, second = self.jolts()
        self.assertGreater(first, 2 * second)

        self.page.select_option("#first-tree", "foresight")
        expect(verdict).to_contain_text("little to choose")
        self.assertAlmostEqual(*self.jolts(), delta=0.2 * second)
        self.page.select_option("#second-tree", "")
        expect(self.page.locator("#second-does")).to_contain_text("each zone")
        self.lists("foresight", "")
        expect(self.notice).to_be_hidden()
        self.page.keyboard.press("g")
        self.lists("calm", "")
        self.until("leadroom.scripted")

    def test_the_game_in_progress_waits_and_any_bound_key_takes_over(self):
        start = self.open()
        self.page.keyboard.press("p")
        self.click_label("Controls")
        for key in ("ArrowDown", "Enter", "n", "Escape", "Escape"):
            self.page.keyboard.press(key)
            self.frames()
        self.run_with("n")
        left = self.until(f"leadroom.player[0] > {start['player'][0]}")

        self.click("nav [data-go=side-by-side]")
        self.until("leadroom.touring && leadroom.scripted")
        self.page.keyboard.press("n")
        self.until("leadroom.touring && !leadroom.scripted")
        self.click("nav [data-go=play]")
        self.is_back_at(left)
        self.click("nav [data-go=side-by-side]")
        self.until("leadroom.touring")
        self.page.keyboard.press("b")
        self.is_back_at(left)

        self.page.keyboard.press("b")
        self.lists("", "foresight")
        self.page.keyboard.press("t")
        self.lists("lerp", "foresight")
        self.page.keyboard.press("b")
        self.click("#back")
        self.is_back_at(left)
        self.run_with("n")

    def is_back_at(self, left):
        now = self.until("!leadroom.side_by_side && !leadroom.touring && !leadroom.forced")
        self.assertAlmostEqual(now["player"][0], left["player"][0], delta=0.1)
        self.assertGreaterEqual(now["steps"], left["steps"])
        self.assertFalse(now["scripted"])

    def test_the_demo_and_the_visitors_map_each_wait_for_the_other(self):
        self.open()
        demo = self.run_with("d")
        self.drop(self.starter())
        self.until("leadroom.map")
        own = self.run_with("d")
        self.click("#back")
        self.until("!leadroom.map")
        self.is_back_at(demo)
        expect(self.page.locator("#resume")).to_have_text(re.compile("Back to level.tmx"))
        self.click("#resume")
        self.until("leadroom.map")
        self.is_back_at(own)

    def test_the_keys_work_after_a_click_on_the_header(self):
        self.open()
        self.click_at((self.size[0] - 5, 10))
        self.run_with("ArrowRight")
        self.page.locator("nav a").focus()
        self.run_with("ArrowRight")
