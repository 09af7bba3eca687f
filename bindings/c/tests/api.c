// Uses the C interface as a game would, and as a careless one would. Run it beside the starter level.
// Away from the repository, give it the path of tests/stage/level.tmx.
#include <leadroom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../example/recipes.c"

static int failures;

static void check(bool holds, const char *what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n  last error: %s\n", line, what, leadroom_error());
        failures++;
    }
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == LEADROOM_OK)
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(leadroom_error(), words))
#define REFUSED(call, words) FAILS(call, LEADROOM_BAD_INPUT, words)
#define MISUSED(call, words) FAILS(call, LEADROOM_BAD_CALL, words)
#define NEAR(a, b) CHECK(fabs((a) - (b)) < 0.01)

static LeadroomCamera *camera;
static const char *text, *stage;

static LeadroomView stand(double x, double y, int frames) {
    LeadroomSubject subject = LEADROOM_SUBJECT_INIT;
    LeadroomView view = LEADROOM_VIEW_INIT;
    subject.x = x;
    subject.y = y;
    for (int frame = 0; frame < frames; frame++) {
        OK(leadroom_update(camera, 0.05, &subject, &view));
    }
    return view;
}

static void starts_with_a_cut_on_the_subject(void) {
    LeadroomView view = stand(100, 50, 1);
    CHECK(view.x == 100 && view.y == 50 && view.width == 512 && view.height == 288);
    LeadroomEvent event = LEADROOM_EVENT_INIT;
    CHECK(view.event_count == 1);
    OK(leadroom_event(camera, 0, &event));
    CHECK(event.kind == LEADROOM_EVENT_CUT && event.zone == NULL);
    MISUSED(leadroom_event(camera, 1, &event), "no event 1");
    OK(leadroom_set_aspect(camera, 1));
    NEAR(stand(100, 50, 1).width, 288);
    OK(leadroom_cut(camera));
    NEAR(stand(160, 50, 1).x, 160);
    OK(leadroom_warp(camera, 64, 0));
    NEAR(stand(224, 50, 1).x, 224);
}

static void takes_zones_bounds_and_trees_from_a_map(void) {
    OK(leadroom_load_map(camera, "level.tmx", 0, 0));
    NEAR(stand(10, 400, 1).x, 256);
    OK(leadroom_cut(camera));
    NEAR(stand(1500, 400, 1).height, 22 * 16);
    OK(leadroom_tree(camera, &text));
    CHECK(!strcmp(text, "my-camera"));
    REFUSED(leadroom_load_map(camera, "missing.tmx", 0, 0), "missing.tmx");
    REFUSED(leadroom_load_map(camera, "tiles.png", 0, 0), "tiles.png");
    OK(leadroom_zone(camera, &text));
    CHECK(!strcmp(text, "valley"));
    OK(leadroom_clear_bounds(camera));
    OK(leadroom_cut(camera));
    NEAR(stand(-900, 0, 1).x, -900);
}

static void places_a_map_in_a_world_whose_y_points_up(void) {
    leadroom_free(camera);
    OK(leadroom_new(1, true, &camera));
    OK(leadroom_load_map(camera, "level.tmx", 100, 32));
    LeadroomView view = stand(165, 32 - 20.5, 1);
    NEAR(view.height, 12);
    NEAR(view.y, 11.5);
}

static const uint8_t *read_file(void *content, const char *path, size_t *length) {
    *length = strlen(content);
    return strcmp(path, "packed/a.tmj") ? NULL : content;
}

static void reads_a_map_through_a_callback(void) {
    char map[] = "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":100,\"height\":50,"
                 "\"tilewidth\":8,\"tileheight\":8,\"tilesets\":[],\"layers\":[]}";
    OK(leadroom_set_file_reader(camera, read_file, map));
    OK(leadroom_load_map(camera, "packed/a.tmj", 0, 0));
    NEAR(stand(1590, 400, 1).x, 1600 - 256);
    REFUSED(leadroom_load_map(camera, "level.tmx", 0, 0), "level.tmx");
}

static const uint8_t *read_in_utf_16(void *ascii, const char *path, size_t *length) {
    static uint8_t bytes[200] = {0xFF, 0xFE};
    *length = 2;
    for (const char *letter = ascii; *letter; letter++, *length += 2) {
        bytes[*length] = (uint8_t)*letter;
    }
    return strcmp(path, "pause.json") ? NULL : bytes;
}

static void plays_a_cutscene_that_was_saved_in_utf_16(void) {
    char cutscene[] = "{\"version\":1,\"behavior\":{\"wait\":1}}";
    OK(leadroom_set_file_reader(camera, read_in_utf_16, cutscene));
    OK(leadroom_play_cutscene(camera, "pause"));
    CHECK(stand(0, 0, 2).in_cutscene);
}

static void reloads_a_tree_in_play(void) {
    const char *tree = "{\"version\":1,\"properties\":{\"Zoom\":{\"default\":%d}},"
                       "\"behavior\":{\"include\":\"lerp\"}}";
    char json[200];
    sprintf(json, tree, 10);
    OK(leadroom_add_tree(camera, "cameras/mine.json", json));
    OK(leadroom_set_tree(camera, "mine"));
    NEAR(stand(0, 0, 1).height, 160);
    sprintf(json, tree, 20);
    OK(leadroom_add_tree(camera, "cameras/mine.json", json));
    CHECK(stand(0, 0, 1).height < 170);
    REFUSED(leadroom_add_tree(camera, "cameras/mine.json", "{\n\"version\":1,\n\"behavior\":\"folow\"}"),
            "cameras/mine.json, line 3");
    NEAR(stand(0, 0, 120).height, 320);
    REFUSED(leadroom_set_tree(camera, "clam"), "calm");
}

static void sets_properties_flags_and_targets(void) {
    OK(leadroom_set_number(camera, "Zoom", 9));
    OK(leadroom_set_property(camera, "OffsetX", "25%"));
    NEAR(stand(0, 0, 1).x, 64);
    OK(leadroom_property(camera, "zoom", &text));
    CHECK(!strcmp(text, "9"));
    REFUSED(leadroom_set_number(camera, "Zom", 9), "Zoom");
    REFUSED(leadroom_set_number(camera, "Zoom", NAN), "Zoom");
    REFUSED(leadroom_set_property(camera, "Zoom", "wide"), "wide");
    OK(leadroom_set_property(camera, "OffsetX", NULL));

    LeadroomTarget speaker = {.x = 60, .weight = 1};
    OK(leadroom_set_targets(camera, "focus", &speaker, 1));
    OK(leadroom_interrupt(camera, "conversation"));
    CHECK(stand(0, 0, 60).x > 10);
    OK(leadroom_set_targets(camera, "focus", NULL, 0));
    OK(leadroom_interrupt(camera, NULL));

    bool raised = true;
    OK(leadroom_add_tree(camera, "alarm", "{\"version\":1,\"behavior\":{\"each\":[{\"include\":\"lerp\"},"
                         "{\"sequence\":[{\"flag\":{\"name\":\"boss\"}},{\"signal\":{\"name\":\"seen\"}}]}]}}"));
    OK(leadroom_force_tree(camera, "alarm"));
    stand(0, 0, 1);
    CHECK(!leadroom_signal(camera, "seen", &raised) && !raised);
    OK(leadroom_set_flag(camera, "boss", true));
    stand(0, 0, 1);
    CHECK(!leadroom_signal(camera, "seen", &raised) && raised);
}

static void takes_zones_as_json(void) {
    OK(leadroom_set_zones(camera, "[{\"name\":\"cave\",\"rect\":[0,0,900,900],"
                                  "\"properties\":{\"Zoom\":10,\"Windo\":1}}]"));
    NEAR(stand(50, 50, 1).height, 160);
    CHECK(!leadroom_warnings(camera, &text) && strstr(text, "Windo"));
    REFUSED(leadroom_set_zones(camera, "[{\"name\":\"cave\"}]"), "one shape");
    REFUSED(leadroom_set_zones(camera, "[{\"rectangle\":[]}]"), "rectangle");

    const LeadroomLine *lines;
    size_t count, corners = 0;
    OK(leadroom_overlay(camera, &lines, &count));
    for (size_t i = 0; i < count; i++) {
        corners += lines[i].from_x == 900 && lines[i].from_y == 900;
    }
    CHECK(corners == 1);
}

static void kicks_and_shakes_unless_motion_is_reduced(void) {
    stand(0, 0, 1);
    OK(leadroom_kick(camera, 8, 0));
    OK(leadroom_kick_roll(camera, 5));
    OK(leadroom_punch(camera, 0.1));
    LeadroomView view = stand(0, 0, 1);
    CHECK(view.x > 4 && view.roll > 2 && view.height < 280);
    OK(leadroom_shake_at(camera, 8, 9, 5000, 0, 100));
    CHECK(stand(0, 0, 20).y == 0);
    OK(leadroom_shake(camera, 8, 1));
    CHECK(stand(0, 0, 2).y != 0);
    OK(leadroom_set_comfort(camera, true, 1));
    double resting = stand(0, 0, 100).y;
    OK(leadroom_shake(camera, 8, 1));
    CHECK(stand(0, 0, 2).y == resting);
}

static void goes_on_from_a_saved_state(void) {
    stand(0, 0, 1);
    stand(90, 20, 3);
    OK(leadroom_save(camera, &text));
    LeadroomView first = stand(120, 30, 5);
    OK(leadroom_restore(camera, text));
    LeadroomView second = stand(120, 30, 5);
    CHECK(first.x == second.x && first.y == second.y);
    REFUSED(leadroom_restore(camera, "{}"), "saved state");
}

static void records_in_tiles(void) {
    REFUSED(leadroom_stop_recording(camera, &text), "start recording");
    OK(leadroom_start_recording(camera));
    stand(32, 16, 2);
    OK(leadroom_stop_recording(camera, &text));
    CHECK(strstr(text, "t,x,y,camera_x,") == text && strstr(text, "\n0.05,2,1,2,1,32,18,\n"));
    CHECK(strstr(text, "window-focus") != NULL);
}

static bool cast_on_floor(void *rays, double x1, double y1, double x2, double y2, LeadroomHit *hit) {
    (void)x1, (void)x2;
    ++*(int *)rays;
    hit->fraction = (160 - y1) / (y2 - y1);
    hit->normal_y = -1;
    return y1 <= 160 && y2 > 160;
}

static double view_y_after_a_fall(void) {
    LeadroomView view = LEADROOM_VIEW_INIT;
    /* A cut that also forgets what was learnt in the fall before. */
    OK(leadroom_hand_over(camera, 0));
    for (int frame = 0; frame < 12; frame++) {
        view = stand(8, frame * frame, 1);
    }
    return view.y;
}

static void foresees_the_same_floor_from_tiles_and_from_rays(void) {
    OK(leadroom_set_tree(camera, "foresight"));
    double without_ground = view_y_after_a_fall();
    OK(leadroom_set_tiles(camera, (const uint8_t *)"...###", 3, 2, -1500, 144, 1000, 16));
    double with_tiles = view_y_after_a_fall();
    CHECK(fabs(with_tiles - without_ground) > 1);
    REFUSED(leadroom_set_character(camera, NAN, NAN, -1, NAN, NAN), "gravity");
    int rays = 0;
    OK(leadroom_set_ray_caster(camera, cast_on_floor, &rays));
    NEAR(view_y_after_a_fall(), with_tiles);
    CHECK(rays > 0);
    REFUSED(leadroom_set_tiles(camera, (const uint8_t *)"..?.", 2, 2, 0, 0, 16, 16), "column 0 of row 1");
    MISUSED(leadroom_set_tiles(camera, (const uint8_t *)"", SIZE_MAX, 2, 0, 0, 16, 16), "cells");
}

static void refuses_null_pointers_and_bad_text(void) {
    LeadroomSubject subject = LEADROOM_SUBJECT_INIT, zeroed = {0};
    LeadroomView view = LEADROOM_VIEW_INIT;
    LeadroomCamera *other = camera;
    REFUSED(leadroom_new(0, false, &other), "0 units");
    CHECK(other == NULL);
    leadroom_free(NULL);
    MISUSED(leadroom_new(1, false, NULL), "`camera` is null");
    MISUSED(leadroom_update(NULL, 1, &subject, &view), "`camera` is null");
    MISUSED(leadroom_update(camera, 1, NULL, &view), "`subject` is null");
    MISUSED(leadroom_update(camera, 1, &subject, NULL), "`view` is null");
    MISUSED(leadroom_update(camera, 1, &zeroed, &view), "LEADROOM_SUBJECT_INIT");
    MISUSED(leadroom_event(camera, 0, NULL), "`event` is null");
    MISUSED(leadroom_set_tree(camera, NULL), "`name` is null");
    MISUSED(leadroom_add_tree(camera, "a", NULL), "`json` is null");
    MISUSED(leadroom_load_map(camera, NULL, 0, 0), "`path` is null");
    MISUSED(leadroom_set_targets(camera, "cue", NULL, 2), "`targets` is null");
    MISUSED(leadroom_set_tiles(camera, NULL, 2, 2, 0, 0, 1, 1), "`cells` is null");
    MISUSED(leadroom_overlay(camera, NULL, NULL), "`lines` is null");
    MISUSED(leadroom_save(camera, NULL), "`json` is null");
    MISUSED(leadroom_set_flag(camera, "caf\xe9", true), "not UTF-8 at byte 3");
    REFUSED(leadroom_add_tree(camera, "a", "{\"\\u0000\":1}"), "error");
    REFUSED(leadroom_set_bounds(camera, 0, 0, NAN, 1), "NaN");
    CHECK(isfinite(stand(NAN, INFINITY, 2).x));
}

static bool shows(LeadroomView view, double x) { return fabs(x - view.x) < view.width / 2; }

static void does_what_the_manuals_recipes_say(void) {
    LeadroomTarget other = {700, 50, 1, 0, 0};
    stand(100, 50, 1);
    frame_boss(camera, &other);
    CHECK(shows(stand(100, 50, 100), 700));
    frame_boss(camera, NULL);
    CHECK(!shows(stand(100, 50, 100), 700));

    show_door(camera, 2000, 50);
    LeadroomView view = stand(100, 50, 36);
    CHECK(view.x == 2000 && view.locked && view.in_cutscene);
    LeadroomSubject player = LEADROOM_SUBJECT_INIT;
    for (int frame = 0; frame < 200; frame++) {
        play_frame(camera, true, &player, &view);
    }
    CHECK(view.x == 2000);
    respawn(camera, &player, -900, 0);
    play_frame(camera, false, &player, &view);
    CHECK(view.x == -900 && !view.locked);

    OK(leadroom_set_tree(camera, "co-op"));
    OK(leadroom_cut(camera));
    frame_friends(camera, &other, 1);
    view = stand(100, 50, 100);
    CHECK(shows(view, 100) && shows(view, 700));

    OK(leadroom_set_tree(camera, "calm"));
    OK(set_rooms(camera));
    OK(leadroom_cut(camera));
    NEAR(stand(500, 200, 1).x, 256);
    CHECK(stand(540, 200, 3).freezes_game);
    NEAR(stand(540, 200, 60).x, 768);
}

// The kinds and names of the events while the subject stands there, but for those of zones and cuts.
static const char *events_at(double x, double y, int frames) {
    static char all[256];
    all[0] = 0;
    for (int frame = 0; frame < frames; frame++) {
        size_t count = stand(x, y, 1).event_count;
        for (size_t i = 0; i < count; i++) {
            LeadroomEvent event = LEADROOM_EVENT_INIT;
            OK(leadroom_event(camera, i, &event));
            if (event.kind >= LEADROOM_EVENT_TRIGGERED) {
                size_t used = strlen(all);
                snprintf(all + used, sizeof all - used, "%d%s ", (int)event.kind, event.name ? event.name : "");
            }
        }
    }
    return all;
}

static void plays_a_maps_triggers_and_cutscenes_with_its_presets(void) {
    OK(leadroom_set_view_height(camera, 400));
    NEAR(stand(96, 402, 1).height, 400);
    OK(leadroom_load_map(camera, stage, 0, 0));
    OK(leadroom_cut(camera));
    NEAR(stand(96, 402, 1).height, 14 * 16);
    CHECK(!strcmp(events_at(336, 402, 10), "4lookout 5reveal "));
    CHECK(stand(336, 402, 1).letterbox == 1);
    OK(leadroom_skip_cutscene(camera));
    CHECK(!strcmp(events_at(336, 402, 1), "6open 8gate 7 "));
    OK(leadroom_play_cutscene(camera, "reveal"));
    NEAR(stand(336, 402, 32).x, 1280);
    REFUSED(leadroom_play_cutscene(camera, "finale"), "cutscenes/finale.json");
    OK(leadroom_restart(camera));
    NEAR(stand(2000, 402, 1).height, 11 * 16);
    CHECK(!strcmp(events_at(336, 402, 2), "4lookout 5reveal "));
}

static void waits_for_the_game_in_a_cutscene(void) {
    OK(leadroom_add_cutscene(camera, "dark.json", "{\"version\": 1, \"behavior\": {\"sequence\": ["
        "{\"move_to\": \"lamp\"}, {\"fade\": 1}, {\"wait_for\": {\"event\": \"lit\", \"timeout\": 60}}]}}"));
    REFUSED(leadroom_play_cutscene(camera, "dark"), "`lamp`");
    OK(leadroom_set_place(camera, "lamp", 300, 0, 100));
    OK(leadroom_play_cutscene(camera, "dark"));
    LeadroomView view = stand(0, 0, 100);
    CHECK(view.x == 300 && view.height == 100 && view.fade == 1);
    OK(leadroom_notify(camera, "lit"));
    view = stand(0, 0, 60);
    CHECK(view.x == 0 && !view.in_cutscene && view.fade == 0);
}

static void takes_numbers_buttons_gravity_channels_and_another_subject(void) {
    OK(leadroom_add_tree(camera, "mine", "{\"version\": 1, \"numbers\": {\"health\": 1}, \"behavior\": {\"each\": ["
        "{\"include\": \"lerp\"}, {\"sequence\": [{\"button\": \"aim\"}, {\"shift\": {\"axis\": \"y\", \"by\": \"health\"}}]}]}}"));
    OK(leadroom_set_number(camera, "health", 3));
    REFUSED(leadroom_set_number(camera, "helth", 3), "helth");
    OK(leadroom_set_tree(camera, "mine"));
    NEAR(stand(0, 0, 1).y, 0);
    OK(leadroom_set_button(camera, "aim", true));
    NEAR(stand(0, 0, 100).y, 48);
    OK(leadroom_set_gravity(camera, 0, -900, false));
    NEAR(stand(0, 0, 100).y, -48);
    REFUSED(leadroom_set_gravity(camera, 0, 0, false), "nowhere");

    OK(leadroom_set_property(camera, "Mute", "steps"));
    stand(0, 0, 20);
    OK(leadroom_shake_on(camera, "steps", 16, 1, 0, 0, 0));
    NEAR(stand(0, 0, 3).x, 0);
    OK(leadroom_hand_over(camera, 1));
    CHECK(fabs(stand(2000, 0, 10).x - 1000) < 100);

    OK(leadroom_interrupt(camera, "combat"));
    OK(leadroom_set_number(camera, "PlayerWeight", 2));
}

// The structs as the first header had them, with something of the program's own after each.
static void serves_a_program_built_with_the_first_header(void) {
    struct { uint32_t size; uint16_t count; bool freezes; double numbers[5]; double own[3]; } view = {48, 0, 0, {0}, {7, 7, 7}};
    struct { uint32_t size; int kind; const char *zone, *own; } event = {8 + sizeof(char *), 0, NULL, "mine"};
    LeadroomSubject subject = LEADROOM_SUBJECT_INIT;
    OK(leadroom_update(camera, 0.1, &subject, (void *)&view));
    OK(leadroom_event(camera, 0, (void *)&event));
    CHECK(view.numbers[3] == 288 && view.own[0] == 7 && event.kind == 1 && event.own);
}

int main(int count, char **arguments) {
    stage = count > 1 ? arguments[1] : "../../tests/stage/level.tmx";
    void (*const tests[])(void) = {
        starts_with_a_cut_on_the_subject,
        takes_zones_bounds_and_trees_from_a_map,
        places_a_map_in_a_world_whose_y_points_up,
        reads_a_map_through_a_callback,
        plays_a_cutscene_that_was_saved_in_utf_16,
        reloads_a_tree_in_play,
        sets_properties_flags_and_targets,
        takes_zones_as_json,
        kicks_and_shakes_unless_motion_is_reduced,
        goes_on_from_a_saved_state,
        records_in_tiles,
        foresees_the_same_floor_from_tiles_and_from_rays,
        refuses_null_pointers_and_bad_text,
        does_what_the_manuals_recipes_say,
        plays_a_maps_triggers_and_cutscenes_with_its_presets,
        waits_for_the_game_in_a_cutscene,
        takes_numbers_buttons_gravity_channels_and_another_subject,
        serves_a_program_built_with_the_first_header,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OK(leadroom_new(16, false, &camera));
        tests[i]();
        leadroom_free(camera);
    }
    printf("leadroom %s from C: %d failures\n", leadroom_version(), failures);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
