import { type FetchedMap, fetchMap } from "./fetching.js";
import { type Files, namesIn, toBytes } from "./files.js";
import type { Argument, FunctionName } from "./functions.js";
import * as structs from "./structs.js";
import type {
  CameraEvent,
  CameraOptions,
  CastRay,
  Character,
  FileContent,
  Line,
  Place,
  Point,
  PropertyValue,
  Rect,
  ShakeSource,
  Subject,
  Target,
  View,
  Zone,
} from "./types.js";
import { type Callbacks, LeadroomError, type Library, library, READER } from "./wasm.js";

const ORIGIN: Point = { x: 0, y: 0 };
const forgotten = new FinalizationRegistry((handle: number) => library().c.leadroom_free(handle));

/** A side-view camera: give it the time and the subject on each frame, and it gives a view. */
export class Camera {
  readonly #library: Library = library();
  readonly #tileSize: number;
  #handle: number;
  #rayCaster: Callbacks | undefined;
  /** Those of the last map, where cutscenes are looked for too. */
  #files: Files = new Map();

  constructor({ tileSize = 1, yUp = false, tree, trees = {}, viewHeight }: CameraOptions = {}) {
    this.#library.call("new", tileSize, yUp, this.#library.scratch);
    this.#handle = this.#library.pointer(this.#library.scratch);
    this.#tileSize = tileSize;
    forgotten.register(this, this.#handle, this);
    for (const [name, json] of Object.entries(trees)) this.addTree(name, json);
    if (tree !== undefined) this.setTree(tree);
    if (viewHeight !== undefined) this.setViewHeight(viewHeight);
    const reader = this.#library.c.host_file_reader();
    this.#call("set_file_reader", reader, READER.file);
    this.#call("set_folder_reader", reader, READER.folder);
  }

  /** Frees the camera now, rather than when it is collected. */
  destroy(): void {
    forgotten.unregister(this);
    this.#library.run(() => this.#library.c.leadroom_free(this.#handle) ?? 0);
    this.#handle = 0;
  }

  /** Moves on by `seconds`, of any length. 0 freezes everything. */
  update(seconds: number, subject: Subject): View {
    const lib = this.#library;
    const handle = this.#alive();
    if (typeof seconds !== "number") throw new TypeError("`seconds` must be a number");
    const viewAt = lib.scratch + structs.SUBJECT_BYTES;
    lib.run(() => {
      structs.writeSubject(lib.data, lib.scratch, subject);
      lib.data.setUint32(viewAt, structs.VIEW_BYTES, true);
      lib.callbacks = this.#rayCaster;
      return lib.c.leadroom_update(handle, seconds, lib.scratch, viewAt);
    });
    const view = structs.readView(lib.data, viewAt);
    const count = structs.eventCount(lib.data, viewAt);
    if (count > 0) view.events = Array.from({ length: count }, (_, i) => this.#event(i)).flat();
    return view;
  }

  /** Sets the screen's width over its height. The default is 16:9. */
  setAspect(aspect: number): void {
    this.#call("set_aspect", aspect);
  }

  /** Sets the height of the view wherever no zone, tree or map sets `Zoom`. `null` is 18 tiles. */
  setViewHeight(height: number | null): void {
    this.#call("set_view_height", height ?? 0);
  }

  /** Sets the size of the subject's body, by which it touches the map's triggers and effects. */
  setBodySize(width: number, height: number): void {
    this.#call("set_body_size", width, height);
  }

  /** Says which way the subject falls. With `turnsView`, that way is down on the screen. */
  setGravity(x: number, y: number, turnsView = false): void {
    this.#call("set_gravity", x, y, turnsView);
  }

  /** Keeps the view's centre on whole pixels. `null` leaves it to the zones' `PixelSnap`. */
  setPixelSnap(pixelsPerUnit: number | null): void {
    this.#call("set_pixel_snap", pixelsPerUnit ?? 0);
  }

  /** Applies the player's comfort settings. `effectScale`, from 0 to 1, scales kicks and shakes. */
  setComfort({
    reducedMotion = false,
    effectScale = 1,
  }: {
    reducedMotion?: boolean;
    effectScale?: number;
  }): void {
    this.#call("set_comfort", reducedMotion, effectScale);
  }

  /** Adds a tree of your own. It replaces any of that name wherever that runs, so it reloads too. */
  addTree(name: string, json: string | object): void {
    this.#call("add_tree", name, toText(json));
  }

  /** Sets the tree that runs outside all zones, and in zones that name none. */
  setTree(name: string): void {
    this.#call("set_tree", name);
  }

  /** Runs one tree in every zone, with each zone's properties. `null` gives the zones theirs back. */
  forceTree(name: string | null): void {
    this.#call("force_tree", name);
  }

  /** Blends to a tree for a while, such as `conversation` or `combat`. `null` blends back. */
  interrupt(name: string | null): void {
    this.#call("interrupt", name);
  }

  /** Sets a property over any zone's value. `null` undoes that. */
  setProperty(name: string, value: PropertyValue | null): void {
    if (typeof value === "number") this.#call("set_number", name, value);
    else this.#call("set_property", name, typeof value === "boolean" ? String(value) : value);
  }

  /** The value in force for a property of the running tree. */
  getProperty(name: string): PropertyValue {
    const text = this.#ask("property", name) ?? "";
    if (text === "true" || text === "false") return text === "true";
    return text === "" || Number.isNaN(Number(text)) ? text : Number(text);
  }

  /** Sets a flag, for the `flag` leaf and a modifier's `When` to read. */
  setFlag(name: string, on: boolean): void {
    this.#call("set_flag", name, on);
  }

  /** Sets a number that a tree declares under `numbers`, such as the player's health. */
  setNumber(name: string, value: number): void {
    this.#call("set_number", name, value);
  }

  /** Says whether the player holds a button, for the `button` leaf to read. */
  setButton(name: string, held: boolean): void {
    this.#call("set_button", name, held);
  }

  /** Says where the targets of this name are now: `focus`, `enemy`, `cue`, `group` or your own. */
  setTargets(name: string, targets: readonly Target[]): void {
    this.#call("set_targets", name, structs.targetBytes(targets), targets.length);
  }

  /**
   * Fetches a Tiled map or world with its tilesets, templates, trees and cutscenes, and takes all
   * that it says to the camera. In Node, `location` may be a path. Call it again to reload in play.
   *
   * @param more On a server, the files that no map names: a Tiled project that is not
   * `leadroom.tiled-project`, and the maps that a world finds by a pattern.
   */
  async loadMap(
    location: string | URL,
    topLeft: Point = ORIGIN,
    more: readonly string[] = [],
  ): Promise<void> {
    this.takeMap(await Camera.fetchMap(location, more), topLeft);
  }

  /** As {@link loadMap}, from files that you have already, by their paths. */
  setMap(path: string, files: Record<string, FileContent>, topLeft: Point = ORIGIN): void {
    const entries = Object.entries(files).map(([name, file]) => [name, toBytes(file)] as const);
    this.takeMap({ path, files: new Map(entries) }, topLeft);
  }

  /** @internal */
  static async fetchMap(location: string | URL, more: readonly string[]): Promise<FetchedMap> {
    const spare = new Camera();
    return fetchMap(location, more, (path, callbacks) =>
      spare.#callReading(callbacks, "load_map", path, 0, 0),
    ).finally(() => spare.destroy());
  }

  /** @internal */
  takeMap({ path, files }: FetchedMap, topLeft: Point): void {
    this.#callReading(readers(files), "load_map", path, topLeft.x, topLeft.y);
    this.#files = new Map([...files].filter(([name]) => name !== path && name.endsWith(".json")));
  }

  /** Adds a cutscene of your own, as text or parsed JSON. */
  addCutscene(name: string, json: string | object): void {
    this.#call("add_cutscene", name, toText(json));
  }

  /** Names a place for cutscenes, in place of any object of the map that has this name. */
  setPlace(name: string, { x, y, viewHeight = 0 }: Place): void {
    this.#call("set_place", name, x, y, viewHeight);
  }

  /** Plays a cutscene: one that was added, one that came with the map, or the built-in `switch`. */
  playCutscene(name: string): void {
    this.#callReading(readers(this.#files), "play_cutscene", name);
  }

  /** Moves the view to a place, holds it there for `seconds`, and brings it back. */
  lookAt({ x, y, viewHeight = 0 }: Place, seconds = 1): void {
    this.#call("look_at", x, y, seconds, viewHeight);
  }

  /** Ends the cutscene as if it had played. The next update has the events that were to come. */
  skipCutscene(): void {
    this.#call("skip_cutscene");
  }

  /** Tells the cutscene of an event, such as `door-open`, for its `wait_for` leaf. */
  notify(event: string): void {
    this.#call("notify", event);
  }

  /** Replaces the zones that the game made itself, which come after those of any map. */
  setZones(zones: readonly Zone[]): void {
    this.#call("set_zones", JSON.stringify(zones));
  }

  /** Sets the box that the view keeps inside. New bounds ease in. `null` is an endless world. */
  setBounds(bounds: Rect | null): void {
    if (!bounds) this.#call("clear_bounds");
    else
      this.#call(
        "set_bounds",
        bounds.x,
        bounds.y,
        bounds.x + bounds.width,
        bounds.y + bounds.height,
      );
  }

  /** Sets the ground from rows of text: `#` is solid, `=` is one-way, and `/` and `\` are slopes. */
  setTiles(
    rows: readonly string[],
    topLeft: Point = ORIGIN,
    tileWidth: number = this.#tileSize,
  ): void {
    const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    const cells = toBytes(rows.map((row) => row.padEnd(columns)).join(""));
    this.#call(
      "set_tiles",
      cells,
      columns,
      rows.length,
      topLeft.x,
      topLeft.y,
      tileWidth,
      this.#tileSize,
    );
  }

  /** Finds the ground with your physics engine, in place of a map's or a grid's. */
  setRayCaster(cast: CastRay | null): void {
    const lib = this.#library;
    this.#call("set_ray_caster", cast ? lib.c.host_ray_caster() : 0, 0);
    this.#rayCaster = {
      castRay(fromX, fromY, toX, toY, hitAt) {
        const hit = cast?.({ x: fromX, y: fromY }, { x: toX, y: toY });
        if (hit) structs.writeHit(lib.data, hitAt, hit);
        return Boolean(hit);
      },
    };
  }

  /** Tells a camera that foresees how the subject moves. It learns, in play, what is left out. */
  setCharacter({ runSpeed, jumpHeight, gravity, fallSpeed, footHeight }: Character): void {
    const numbers = [runSpeed, jumpHeight, gravity, fallSpeed, footHeight];
    this.#call("set_character", ...numbers.map((number) => number ?? NaN));
  }

  /** Makes the next update jump to the resting view. Use it at a respawn. It skips a cutscene. */
  cut(): void {
    this.#call("cut");
  }

  /** Starts the level again: a cut, after which the map's triggers act as they first did. */
  restart(): void {
    this.#call("restart");
  }

  /** Says that the next subject is another character, and glides to them in so many seconds. */
  handOver(seconds: number): void {
    this.#call("hand_over", seconds);
  }

  /** Moves the camera with a subject who goes through a portal: they keep their place on screen. */
  warp(x: number, y: number): void {
    this.#call("warp", x, y);
  }

  /** Knocks the view this far, and lets it back. A third of a tile suits a gun. */
  kick(x: number, y: number): void {
    this.#call("kick", x, y);
  }

  /** Knocks the view round, and lets it back. 2 degrees are felt; 10 are violent. */
  kickRoll(degrees: number): void {
    this.#call("kick_roll", degrees);
  }

  /** Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit. */
  punch(share: number): void {
    this.#call("punch", share);
  }

  /** Starts a shake. A zone's `Mute`, or a tree, can silence its `channel`. */
  shake(strength: number, seconds: number, source?: ShakeSource | null, channel = "shake"): void {
    const { x, y, radius } = source ?? { ...ORIGIN, radius: 0 };
    this.#call("shake_on", channel, strength, seconds, x, y, radius);
  }

  /** The name of the zone in charge. */
  get zone(): string | undefined {
    return this.#ask("zone");
  }

  /** The name of the tree that is running, or being blended to. */
  get tree(): string {
    return this.#ask("tree") ?? "";
  }

  /** What is doubtful in the map, the zones and the trees. */
  get warnings(): string[] {
    return (this.#ask("warnings") ?? "").split("\n").filter(Boolean);
  }

  /** Whether the tree's `signal` leaf raised this signal during the last update. */
  signal(name: string): boolean {
    this.#call("signal", name, this.#library.scratch);
    return this.#library.data.getUint8(this.#library.scratch) !== 0;
  }

  /** The lines that explain the camera when they are drawn over the game. */
  overlay(): Line[] {
    const lib = this.#library;
    this.#call("overlay", lib.scratch, lib.scratch + 4);
    const [first, length] = [lib.pointer(lib.scratch), lib.pointer(lib.scratch + 4)];
    return Array.from({ length }, (_, i) =>
      structs.readLine(lib.data, first + i * structs.LINE_BYTES),
    );
  }

  /** All that changes in play, as JSON text, for a save game or a rollback. */
  save(): string {
    return this.#ask("save") ?? "";
  }

  /** Goes back to a saved state. Give the camera the same trees and zones first. */
  restore(state: string): void {
    this.#call("restore", state);
  }

  /** Starts a new recording of the subject that each update is given. */
  startRecording(): void {
    this.#call("start_recording");
  }

  /** Ends the recording, and gives it as CSV that `leadroom score` and `tune` read with no flags. */
  stopRecording(): string {
    return this.#ask("stop_recording") ?? "";
  }

  #alive(): number {
    if (!this.#handle) throw new LeadroomError("error: the camera was destroyed; make a new one");
    return this.#handle;
  }

  #call(name: FunctionName, ...values: Argument[]): void {
    this.#library.call(name, this.#alive(), ...values);
  }

  /** Calls a function whose last argument is for the text that it lends. */
  #ask(name: FunctionName, ...values: string[]): string | undefined {
    this.#call(name, ...values, this.#library.scratch);
    const text = this.#library.pointer(this.#library.scratch);
    return text ? this.#library.text(text) : undefined;
  }

  #callReading(callbacks: Callbacks, name: FunctionName, ...values: Argument[]): void {
    this.#library.callbacks = callbacks;
    this.#call(name, ...values);
    this.#library.callbacks = undefined;
  }

  /** None for a kind of event that this package does not know. */
  #event(index: number): CameraEvent[] {
    const lib = this.#library;
    lib.data.setUint32(lib.scratch, structs.EVENT_BYTES, true);
    this.#call("event", index, lib.scratch);
    const type = structs.EVENT_TYPES[lib.data.getUint32(lib.scratch + 4, true)];
    const name = lib.pointer(lib.scratch + 12);
    if (type === "zoneEntered") return [{ type, zone: lib.text(name) }];
    if (type === "cut" || type === "blendFinished" || type === "cutsceneEnded") return [{ type }];
    return type ? [{ type, name: lib.text(name) }] : [];
  }
}

function toText(json: string | object): string {
  return typeof json === "string" ? json : JSON.stringify(json, null, 2);
}

function readers(files: Files): Callbacks {
  const paths = [...files].filter(([, bytes]) => bytes).map(([path]) => path);
  return { readFile: (path) => files.get(path), listFolder: (folder) => namesIn(folder, paths) };
}
