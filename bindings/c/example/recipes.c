#include <leadroom.h>

// Rooms: the view keeps inside each. The game waits while `view.freezes_game` is set.
LeadroomStatus set_rooms(LeadroomCamera *camera) {
    return leadroom_set_zones(camera, "["
        "{\"rect\": [0, 0, 512, 288], \"properties\": {\"Confine\": true, \"Freeze\": true}},"
        "{\"rect\": [512, 0, 512, 288], \"properties\": {\"Confine\": true, \"Freeze\": true}}]");
}

// Respawn: cut, so that the view does not travel there.
void respawn(LeadroomCamera *camera, LeadroomSubject *player, double x, double y) {
    player->x = x;
    player->y = y;
    leadroom_cut(camera);
}

// Pause: a time step of 0 stops everything, shakes and cutscenes too.
void play_frame(LeadroomCamera *camera, bool paused, LeadroomSubject *player, LeadroomView *view) {
    leadroom_update(camera, paused ? 0 : 1.0 / 60, player, view);
}

// A boss: call it on each frame, and with null once the fight is over.
void frame_boss(LeadroomCamera *camera, const LeadroomTarget *boss) {
    leadroom_set_targets(camera, "enemy", boss, boss ? 1 : 0);
    leadroom_interrupt(camera, boss ? "combat" : NULL);
}

// A door shot: go there, hold for a second, and come back. Ignore input while `view.locked`.
void show_door(LeadroomCamera *camera, double x, double y) {
    leadroom_look_at(camera, x, y, 1, 0);
}

// Co-op: with the tree "co-op", follow one player and give the others on each frame.
void frame_friends(LeadroomCamera *camera, const LeadroomTarget *friends, size_t count) {
    leadroom_set_targets(camera, "group", friends, count);
}
