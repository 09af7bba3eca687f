"""The page on a phone, by touch."""

import json

from browser import Visit, address, expect


class Landscape(Visit):
    size = (740, 360)
    touch = True

    def test_two_thumbs_run_and_jump_and_the_menu_takes_taps(self):
        start = self.open()
        for control in self.page.locator("#touch button:visible, #stick, nav > *").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        self.assertGreater(self.page.locator("canvas").bounding_box()["height"], 0.7 * self.size[1])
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
        self.scrolling_from_a_slider_leaves_it_alone()
        self.click_label("Resume")
        self.until("!leadroom.paused")

    def scrolling_from_a_slider_leaves_it_alone(self):
        def stored():
            return json.loads(self.page.evaluate("localStorage['leadroom settings'] ?? '{}'"))

        before, labels = stored(), self.labels()
        x, y = labels["Volume"]
        # A row is 33 pixels of the font, and each of those must be a CSS pixel.
        self.assertGreaterEqual(y - labels["Resume"][1], 32)
        self.drag((x + 30, y), (x + 34, y + 60))
        self.assertEqual(stored(), before)
        self.drag((x + 60, y), (x + 10, y + 2))
        self.assertNotEqual(stored(), before)

    def test_side_by_side_can_be_read_and_taken_over(self):
        self.open("")
        self.picture("landing")
        self.click("#offers [data-go=side-by-side]")
        expect(self.page.locator("#verdict")).to_contain_text("doing better")
        self.picture("pair")
        for words in self.page.locator("#pair :is(p, select, table)").all():
            expect(words).to_be_in_viewport(ratio=0.99)
        self.assertGreater(
            self.page.locator("canvas").bounding_box()["height"], 0.45 * self.size[1]
        )
        self.click("#take-over")
        expect(self.page.locator("#stick")).to_be_visible()
        self.picture("taken-over")


class Portrait(Landscape):
    size = (360, 560)
    ratio = 2

    def test_what_signs_name_can_be_done_by_touch(self):
        self.open("?start=Vista&tree=position-lock")
        rest = self.play_on(60)["camera"]
        x, y = self.middle("canvas")
        self.fingers("touchStart", (x, y))
        self.fingers("touchMove", (x, y - 60))
        self.until(f"leadroom.camera[1] < {rest[1] - 1}")
        self.fingers("touchEnd")
        self.click("[data-action=pause]")
        self.click_label("Camera")
        self.click_label("Fly camera")
        self.until("leadroom.view == 'fly'")
        expect(self.page.locator("#sink")).to_be_visible()
        self.picture("fly")

    def test_the_manuals_pictures_keep_their_size(self):
        self.page.goto(address() + "manual/docs/techniques.html")
        pictures = self.page.locator("td img")
        widths = pictures.evaluate_all("all => all.map(picture => picture.width)")
        self.assertGreaterEqual(min(widths), 240)
        pictures.first.scroll_into_view_if_needed()
        expect(pictures.first).to_be_in_viewport(ratio=0.99)
        self.picture("manual")
