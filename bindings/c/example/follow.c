// Follows a runner through a Tiled map, and prints the zones that they enter.
#include <leadroom.h>
#include <stdio.h>

int main(void) {
    LeadroomCamera *camera;
    if (leadroom_new(16, false, &camera) || leadroom_set_tree(camera, "foresight") ||
        leadroom_load_map(camera, "level.tmx", 0, 0)) {
        fprintf(stderr, "%s\n", leadroom_error());
        leadroom_free(camera);
        return 1;
    }

    LeadroomSubject player = LEADROOM_SUBJECT_INIT;
    LeadroomView view = LEADROOM_VIEW_INIT;
    player.y = 352;
    for (player.x = 128; player.x < 1800; player.x += 3) {
        leadroom_update(camera, 1.0 / 60, &player, &view);
        // Draw view.width by view.height pixels of the world, centred on view.x and view.y.

        for (size_t i = 0; i < view.event_count; i++) {
            LeadroomEvent event = LEADROOM_EVENT_INIT;
            leadroom_event(camera, i, &event);
            if (event.kind == LEADROOM_EVENT_ZONE_ENTERED) {
                printf("%s\n", event.zone);
            }
        }
    }
    leadroom_free(camera);
}
