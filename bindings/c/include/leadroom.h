// leadroom: a game camera that people can design. MIT OR Apache-2.0.
// Generated from bindings/c/src by `LEADROOM_UPDATE=1 cargo test -p leadroom-c`.
//
// - Times are in seconds. Lengths are in the game's units, as given to `leadroom_new`.
// - A function that can fail returns a status, and `leadroom_error` says why.
// - A pointer must be null or valid. Null is refused, unless the function gives it a meaning.
// - Text is UTF-8 and ends in a zero. What you pass in is copied.
// - Text that a camera lends lasts until it lends the next, or is freed.
// - Cameras share nothing. Use each from one thread at a time, and not from its own callbacks.
// - Later versions only add: functions, enum values, and fields at the end of a struct that starts
//   with `size`. A program keeps working with a newer library without being rebuilt.

#ifndef LEADROOM_H
#define LEADROOM_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LEADROOM_SUBJECT_INIT \
    {sizeof(LeadroomSubject), -1, 0, 0, 0, NAN, NAN, NAN, NAN, NAN, NAN, 0, 0, 0, 0, 0}
#define LEADROOM_VIEW_INIT {sizeof(LeadroomView), 0, false, 0, 0, 0, 0, 0, 0, 0, false, false}
#define LEADROOM_EVENT_INIT {sizeof(LeadroomEvent), LEADROOM_EVENT_OTHER, NULL, NULL}

// How a call went. Take any value but `LEADROOM_OK` as a failure, since more may be added.
typedef enum LeadroomStatus {
    LEADROOM_OK = 0,
    // A tree, map, name, value or saved state was refused. Nothing has changed.
    LEADROOM_BAD_INPUT = 1,
    // A null pointer, text that is not UTF-8, a wrong `size` or an index out of range.
    // Nothing has changed.
    LEADROOM_BAD_CALL = 2,
    // A fault in leadroom itself. Free the camera.
    LEADROOM_INTERNAL_ERROR = 3,
} LeadroomStatus;

// What an event is. Skip kinds that you do not know, since more may be added.
typedef enum LeadroomEventKind {
    // A kind that this interface has no name for yet.
    LEADROOM_EVENT_OTHER = 0,
    // The view jumped. Do not blend or blur this frame with the one before.
    LEADROOM_EVENT_CUT = 1,
    // A zone took over.
    LEADROOM_EVENT_ZONE_ENTERED = 2,
    // A blend to another zone, tree or bounds came to its end.
    LEADROOM_EVENT_BLEND_FINISHED = 3,
    // The map's `Trigger` of this `name` acted.
    LEADROOM_EVENT_TRIGGERED = 4,
    // The cutscene of this `name` began.
    LEADROOM_EVENT_CUTSCENE_STARTED = 5,
    // A cutscene's `send` leaf sent the event `name`.
    LEADROOM_EVENT_SENT = 6,
    // A cutscene finished, or was skipped.
    LEADROOM_EVENT_CUTSCENE_ENDED = 7,
    // The game should open the door of this `name`, and then call `leadroom_notify` with "door-open".
    LEADROOM_EVENT_OPEN_DOOR = 8,
    // The game should close the door of this `name`.
    LEADROOM_EVENT_CLOSE_DOOR = 9,
} LeadroomEventKind;

// A side-view camera, with its trees, zones and terrain.
typedef struct LeadroomCamera LeadroomCamera;

// Returns the content of the file at `path` and sets `*length`, or returns null if there is no such
// file. The content must last until the next call, or until the function that asked returns.
typedef const uint8_t *(*LeadroomReadFile)(void *user, const char *path, size_t *length);

// The character that the camera follows. Start from `LEADROOM_SUBJECT_INIT`.
//
// Only `x` and `y` are needed. The camera works out what is left as NaN, and does a little better
// with each thing that it is told.
typedef struct LeadroomSubject {
    uint32_t size;
    // 1 on the ground, 0 off it, -1 if not known. It lets a tree ignore jumps.
    int16_t grounded;
    // 1 while it clings to a wall.
    int16_t on_wall;
    // The centre of the body.
    double x;
    double y;
    // The body's real velocity in units per second, which is 0 against a wall. Give both or neither.
    double velocity_x;
    double velocity_y;
    // What `y` would be on the floor below. Over a pit, give a y far below.
    double ground_y;
    // The same, for the floor about two tiles ahead.
    double ground_ahead_y;
    // 1 if it faces right, -1 if left.
    double facing;
    // The movement stick along the world's axes, each from -1 to 1.
    double intent_x;
    double intent_y;
    // The way that it aims, at most 1 long. Zero is no aim.
    double aim_x;
    double aim_y;
    // The peek stick along the world's axes, each from -1 to 1.
    double peek_x;
    double peek_y;
} LeadroomSubject;

// What to draw, and what happened on the way there. Start from `LEADROOM_VIEW_INIT`.
typedef struct LeadroomView {
    uint32_t size;
    // How many events the update had; see `leadroom_event`.
    uint16_t event_count;
    // Whether the game should wait, because a zone with `Freeze` is being blended to.
    bool freezes_game;
    // The centre of what is seen.
    double x;
    double y;
    // The size of what is seen.
    double width;
    double height;
    // Degrees by which the picture turns anticlockwise.
    double roll;
    // How far in a cutscene's black bars are, from 0 to 1. At 1, draw an eighth of the height each.
    double letterbox;
    // The opacity, from 0 to 1, of the black to draw over the picture.
    double fade;
    // Whether a cutscene is playing.
    bool in_cutscene;
    // Whether the game should ignore the player's controls, for a cutscene.
    bool locked;
} LeadroomView;

// Something that happened during the last update. Start from `LEADROOM_EVENT_INIT`.
typedef struct LeadroomEvent {
    uint32_t size;
    enum LeadroomEventKind kind;
    // The name of the zone that took over, lent; or else null.
    const char *zone;
    // The name of the zone, trigger, cutscene, event or door, lent; or else null.
    const char *name;
} LeadroomEvent;

// A line of the overlay, in world units. This struct will not grow.
typedef struct LeadroomLine {
    double from_x;
    double from_y;
    double to_x;
    double to_y;
    // As 0xRRGGBB.
    uint32_t color;
} LeadroomLine;

// Where a ray met the ground. The library makes it, all zero, and may add fields at its end.
typedef struct LeadroomHit {
    // How far along the ray, from 0 at its start to 1 at its end.
    double fraction;
    // The direction out of the surface, of any length.
    double normal_x;
    double normal_y;
    // The velocity of a moving platform.
    double velocity_x;
    double velocity_y;
} LeadroomHit;

// Returns whether a segment enters the ground, and if so fills `hit` for the first surface. Leave
// out the subject's own body, enemies and sensors.
typedef bool (*LeadroomCastRay)(void *user,
                                double from_x,
                                double from_y,
                                double to_x,
                                double to_y,
                                struct LeadroomHit *hit);

// Something other than the subject that a tree may frame. This struct will not grow.
typedef struct LeadroomTarget {
    double x;
    double y;
    // How hard it pulls the view. The subject pulls with 1.
    double weight;
    // For an attractor, the distance from the subject within which it pulls fully.
    double inner_radius;
    // The distance beyond which it does not pull. 0 leaves both radii to the tree.
    double outer_radius;
} LeadroomTarget;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last failed call on this thread failed, one problem to a line: the place, the cause and
// the remedy. It is never null, and lasts until the next failure on this thread.
const char *leadroom_error(void);

// The library's version, such as "0.1.0".
const char *leadroom_version(void);

// Makes a camera that runs the tree `window-focus` on a 16:9 screen. Its first view is a cut.
//
// `units_per_tile` is the height of a tile in the game's units, such as 16 for pixels or 1 for
// metres. The built-in trees suit a character about two tiles tall. On a failure `*camera` is null.
enum LeadroomStatus leadroom_new(double units_per_tile, bool y_up, struct LeadroomCamera **camera);

// Frees a camera and all that it has lent. Null is allowed.
void leadroom_free(struct LeadroomCamera *camera);

// Sets the screen's width over its height. What a minimised window gives (0, infinity or NaN) is
// ignored.
enum LeadroomStatus leadroom_set_aspect(struct LeadroomCamera *camera, double aspect);

// Keeps the view's centre on whole pixels, given the pixels in one world unit. 0 leaves it to the
// zones' `PixelSnap`.
enum LeadroomStatus leadroom_set_pixel_snap(struct LeadroomCamera *camera, double pixels_per_unit);

// Applies the player's comfort settings. `effect_scale`, from 0 to 1, is how strong kicks and shakes
// are. `reduced_motion` turns them off, and runs each tree's gentler stand-in.
enum LeadroomStatus leadroom_set_comfort(struct LeadroomCamera *camera,
                                         bool reduced_motion,
                                         double effect_scale);

// Sets the height of the view, in the game's units, wherever no zone, tree or map sets `Zoom`. Give
// what the game shows today, and its picture keeps its size. 0 goes back to 18 tiles.
enum LeadroomStatus leadroom_set_view_height(struct LeadroomCamera *camera, double height);

// Sets the size of the subject's body, by which it touches the map's triggers and effects. At first
// it is 0.75 by 1.7 tiles.
enum LeadroomStatus leadroom_set_body_size(struct LeadroomCamera *camera,
                                           double width,
                                           double height);

// Says which way the subject falls: the nearest of the four ways to the vector `x`, `y`. Trees then
// take that way for down. With `turns_view` the view rolls, so that it points down the screen.
enum LeadroomStatus leadroom_set_gravity(struct LeadroomCamera *camera,
                                         double x,
                                         double y,
                                         bool turns_view);

// Adds a cutscene from the text of its file. It is named after `path`, which is not read.
enum LeadroomStatus leadroom_add_cutscene(struct LeadroomCamera *camera,
                                          const char *path,
                                          const char *json);

// Names a place for cutscenes, in place of any object of the map that has this name. `height` is
// that of the view there, in the game's units; 0 leaves it to the cutscene.
enum LeadroomStatus leadroom_set_place(struct LeadroomCamera *camera,
                                       const char *name,
                                       double x,
                                       double y,
                                       double height);

// Plays a cutscene: one that was added, a file, cutscenes/NAME.json or NAME.json beside the map, or
// the built-in "switch". One that is playing is skipped first.
enum LeadroomStatus leadroom_play_cutscene(struct LeadroomCamera *camera, const char *name);

// Moves the view to a place, holds it there for `seconds`, and brings it back. It is a cutscene.
// `height` is that of the view there, in the game's units; 0 keeps it.
enum LeadroomStatus leadroom_look_at(struct LeadroomCamera *camera,
                                     double x,
                                     double y,
                                     double seconds,
                                     double height);

// Ends the cutscene as if it had played: the next update has every event that it had yet to send.
enum LeadroomStatus leadroom_skip_cutscene(struct LeadroomCamera *camera);

// Tells the cutscene of an event, such as "door-open", for its `wait_for` leaf.
enum LeadroomStatus leadroom_notify(struct LeadroomCamera *camera, const char *event);

// Makes the next update jump to the resting view. Use it at a respawn. It skips a cutscene.
enum LeadroomStatus leadroom_cut(struct LeadroomCamera *camera);

// Starts the level again: a cut, after which the map's triggers act as they first did.
enum LeadroomStatus leadroom_restart(struct LeadroomCamera *camera);

// Says that the subject of the next update is another character. The view glides to them in this
// many seconds; 0 cuts.
enum LeadroomStatus leadroom_hand_over(struct LeadroomCamera *camera, double seconds);

// Moves the camera and all that it remembers. Call it when the subject goes through a portal, and
// they keep their place on the screen.
enum LeadroomStatus leadroom_warp(struct LeadroomCamera *camera, double x, double y);

// Knocks the view this far, and lets it back within half a second. A third of a tile suits a gun.
enum LeadroomStatus leadroom_kick(struct LeadroomCamera *camera, double x, double y);

// Knocks the view round, and lets it back. 2 degrees are felt; 10 are violent.
enum LeadroomStatus leadroom_kick_roll(struct LeadroomCamera *camera, double degrees);

// Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit.
enum LeadroomStatus leadroom_punch(struct LeadroomCamera *camera, double share);

// Starts a shake that moves the view by `strength` at most, and fades out over `seconds`.
enum LeadroomStatus leadroom_shake(struct LeadroomCamera *camera, double strength, double seconds);

// Starts a shake at a place. It weakens with the subject's distance, to nothing at `radius`.
enum LeadroomStatus leadroom_shake_at(struct LeadroomCamera *camera,
                                      double strength,
                                      double seconds,
                                      double x,
                                      double y,
                                      double radius);

// As `leadroom_shake_at`, on a channel such as "footsteps", which a zone's `Mute` or a tree can
// silence. Other shakes are on "shake". With a `radius` of 0 it is felt everywhere.
enum LeadroomStatus leadroom_shake_on(struct LeadroomCamera *camera,
                                      const char *channel,
                                      double strength,
                                      double seconds,
                                      double x,
                                      double y,
                                      double radius);

// Has maps and cutscenes get their files from `read`, as for a game whose files are in an archive.
// Null goes back to the disk.
enum LeadroomStatus leadroom_set_file_reader(struct LeadroomCamera *camera,
                                             LeadroomReadFile read,
                                             void *user);

// Goes with `leadroom_set_file_reader`. `list` is given a folder, "" for the current one, and returns
// the names of its files, one to a line. Without it, a map's Tiled project with its presets is not
// found, nor are the maps that a world names by a pattern.
enum LeadroomStatus leadroom_set_folder_reader(struct LeadroomCamera *camera,
                                               LeadroomReadFile list,
                                               void *user);

// Moves on by `dt` seconds, to a moment at which the subject is as given, and fills `view`. A
// `dt` of 0 freezes everything.
enum LeadroomStatus leadroom_update(struct LeadroomCamera *camera,
                                    double dt,
                                    const struct LeadroomSubject *subject,
                                    struct LeadroomView *view);

// Fills `event` with one of the last update's, in order. `index` is below the view's `event_count`.
enum LeadroomStatus leadroom_event(struct LeadroomCamera *camera,
                                   size_t index,
                                   struct LeadroomEvent *event);

// Lends the lines that explain the camera when drawn over the game, until the next call of this.
enum LeadroomStatus leadroom_overlay(struct LeadroomCamera *camera,
                                     const struct LeadroomLine **lines,
                                     size_t *count);

// Lends the name of the zone in charge, or gives null if there is none.
enum LeadroomStatus leadroom_zone(struct LeadroomCamera *camera, const char **name);

// Lends the name of the tree that is running, or being blended to.
enum LeadroomStatus leadroom_tree(struct LeadroomCamera *camera, const char **name);

// Lends the value in force for a property of the running tree, as `leadroom_set_property` takes it.
enum LeadroomStatus leadroom_property(struct LeadroomCamera *camera,
                                      const char *name,
                                      const char **value);

// Says whether the tree's `signal` leaf raised this signal during the last update.
enum LeadroomStatus leadroom_signal(struct LeadroomCamera *camera, const char *name, bool *raised);

// Lends what is doubtful in the map, the zones and the trees, one warning to a line. It is "" if
// all is well.
enum LeadroomStatus leadroom_warnings(struct LeadroomCamera *camera, const char **warnings);

// Takes all that a Tiled map or world says to the camera: its zones, bounds and ground, its `Zoom`,
// and its triggers, cutscenes, cues, targets and effects. Its top left corner is at `left` and `top`
// in the world. Its zones may name built-in trees, added ones, and those beside the map as NAME.json
// or cameras/NAME.json. See `leadroom_warnings` afterwards.
//
// The camera keeps its place and blends to any change, so call it again to reload in play.
enum LeadroomStatus leadroom_load_map(struct LeadroomCamera *camera,
                                      const char *path,
                                      double left,
                                      double top);

// Sets the box that the view keeps inside, by two opposite corners. New bounds ease in. An infinite
// side is as good as none.
enum LeadroomStatus leadroom_set_bounds(struct LeadroomCamera *camera,
                                        double x1,
                                        double y1,
                                        double x2,
                                        double y2);

// Takes the bounds away, for an endless world.
enum LeadroomStatus leadroom_clear_bounds(struct LeadroomCamera *camera);

// Lends all that changes in play, as JSON, for a save game or a rollback.
enum LeadroomStatus leadroom_save(struct LeadroomCamera *camera, const char **json);

// Goes back to a saved state. Give the camera the same trees and zones first, and it goes on
// exactly as the saved one would have.
enum LeadroomStatus leadroom_restore(struct LeadroomCamera *camera, const char *json);

// Starts a new recording of the subject that each update is given.
enum LeadroomStatus leadroom_start_recording(struct LeadroomCamera *camera);

// Ends the recording and lends it as CSV, which `leadroom score` and `tune` read with no flags.
enum LeadroomStatus leadroom_stop_recording(struct LeadroomCamera *camera, const char **csv);

// Has each update find the ground with `cast`, in place of a map's or a grid's. Null stops that.
enum LeadroomStatus leadroom_set_ray_caster(struct LeadroomCamera *camera,
                                            LeadroomCastRay cast,
                                            void *user);

// Sets the ground from a grid of tiles, in place of a map's. `cells` has a byte for each, top
// row first: ' ', '.' or 0 is empty, '#' or 1 is solid, '=' is a one-way ledge, and '/' and '\\' are
// slopes. The grid's top left corner is at `left` and `top` in the world.
enum LeadroomStatus leadroom_set_tiles(struct LeadroomCamera *camera,
                                       const uint8_t *cells,
                                       size_t columns,
                                       size_t rows,
                                       double left,
                                       double top,
                                       double tile_width,
                                       double tile_height);

// Tells a camera that foresees how the subject moves, in the game's units: its usual speed in a run,
// the height of a full jump, its acceleration and its top speed in a fall, and how far its position
// is above the ground when it stands. The camera learns, in play, each that is NaN.
enum LeadroomStatus leadroom_set_character(struct LeadroomCamera *camera,
                                           double run_speed,
                                           double jump_height,
                                           double gravity,
                                           double fall_speed,
                                           double foot_height);

// Adds a tree of your own from the text of its file. It is named after `path`, which is not read:
// "cameras/mine.json" gives `mine`. Add the trees that it includes first.
//
// It replaces any tree of that name, wherever that runs, so call it again to reload in play.
enum LeadroomStatus leadroom_add_tree(struct LeadroomCamera *camera,
                                      const char *path,
                                      const char *json);

// Sets the tree that runs outside all zones, and in zones that name none. Start with "foresight".
enum LeadroomStatus leadroom_set_tree(struct LeadroomCamera *camera, const char *name);

// Runs one tree in every zone, with each zone's properties. Null gives the zones theirs back.
enum LeadroomStatus leadroom_force_tree(struct LeadroomCamera *camera, const char *name);

// Blends to a tree for a while, such as "conversation" or "combat", keeping the zone's zoom and
// bounds. Null blends back.
enum LeadroomStatus leadroom_interrupt(struct LeadroomCamera *camera, const char *name);

// Sets a property over any zone's value, from text such as "true", "25%" or "smooth". A tree in
// use must have it. Null for `value` undoes that.
enum LeadroomStatus leadroom_set_property(struct LeadroomCamera *camera,
                                          const char *name,
                                          const char *value);

// Sets a game number, such as the player's health, if a tree declares one of this name under
// `numbers`. Otherwise it sets a property. Lengths are in tiles, whatever the game's units.
enum LeadroomStatus leadroom_set_number(struct LeadroomCamera *camera,
                                        const char *name,
                                        double value);

// Sets a flag, for the `flag` leaf and a modifier's `When` to read.
enum LeadroomStatus leadroom_set_flag(struct LeadroomCamera *camera, const char *name, bool on);

// Says whether the player holds a button, for the `button` leaf to read.
enum LeadroomStatus leadroom_set_button(struct LeadroomCamera *camera, const char *name, bool held);

// Says where the targets of this name are now. A `count` of 0 means that they are gone. The
// built-in trees read "focus", "enemy", "cue" and "group". The map's own of that name stay.
enum LeadroomStatus leadroom_set_targets(struct LeadroomCamera *camera,
                                         const char *name,
                                         const struct LeadroomTarget *targets,
                                         size_t count);

// Replaces the zones that the game made itself, which come after those of any map. `json` is a list:
//
// ```json
// [{"name": "cave", "rect": [0, 0, 640, 320], "tree": "calm", "properties": {"Zoom": 12}}]
// ```
//
// A shape is `rect` or `ellipse`, as x, y, width and height, or `polygon`, as a list of [x, y].
// With `"modifier": true` a zone only lays its properties over those of the zone in charge.
enum LeadroomStatus leadroom_set_zones(struct LeadroomCamera *camera,
                                       const char *json);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LEADROOM_H */
