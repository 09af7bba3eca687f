import { readUrl, toBytes, toUrl } from "./files.js";
import type { Argument, FunctionName } from "./functions.js";
import * as structs from "./structs.js";
import type {
  CameraEvent,
  CameraOptions,
  CastRay,
  Character,
  FileContent,
  Line,
  Point,
  PropertyValue,
  Rect,
  Subject,
  Target,
  View,
  Zone,
} from "./types.js";
import { type Callbacks, LeadroomError, type Library, library } from "./wasm.js";

const ORIGIN: Point = { x: 0, y: 0 };
const forgotten = new FinalizationRegistry((handle: number) => library().c.leadroom_free(handle));

/** A side-view camera: give it the time and the subject on each frame, and it gives a view. */
export class Camera {
  readonly #library: Library = library();
  readonly #tileSize: number;
  #handle: number;
  #rayCaster: Callbacks | undefined;

  constructor({ tileSize = 1, yUp = false, tree, trees = {} }: CameraOptions = {}) {
    this.#library.call("new", tileSize, yUp, this.#library.scratch);
    this.#handle = this.#library.pointer(this.#library.scratch);
    this.#tileSize = tileSize;
    forgotten.register(this, this.#handle, this);
    for (const [name, json] of Object.entries(trees)) this.addTree(name, json);
    if (tree !== undefined) this.setTree(tree);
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
    this.#call("add_tree", name, typeof json === "string" ? json : JSON.stringify(json, null, 2));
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

  /** Says where the targets of this name are now: `focus`, `enemy`, `cue`, `group` or your own. */
  setTargets(name: string, targets: readonly Target[]): void {
    this.#call("set_targets", name, structs.targetBytes(targets), targets.length);
  }

  /**
   * Fetches a Tiled map with its tilesets, templates and trees, and takes its zones, bounds and
   * terrain. In Node, `location` may be a path. Call it again to reload in play.
   */
  async loadMap(location: string | URL, topLeft: Point = ORIGIN): Promise<void> {
    const url = toUrl(location);
    const path = decodeURIComponent(url.pathname);
    const files = new Map<string, Uint8Array | undefined>();
    // The library cannot wait for a file, so a spare camera tries until it asks for nothing new.
    const spare = new Camera();
    for (let wanted = new Set([path]); wanted.size > 0; ) {
      const fetches = [...wanted].map(async (file) => {
        const escaped = file.split("/").map(encodeURIComponent).join("/");
        files.set(file, await readUrl(file === path ? url : new URL(escaped, url)));
      });
      await Promise.all(fetches);
      wanted = new Set();
      try {
        spare.#readMap(path, ORIGIN, (file) => {
          if (!files.has(file)) wanted.add(file);
          return files.get(file);
        });
      } catch (error) {
        if (!(error instanceof LeadroomError)) throw error;
      }
    }
    spare.destroy();
    this.#readMap(path, topLeft, (file) => files.get(file));
  }

  /** As {@link loadMap}, from files that you have already, by their paths. */
  setMap(path: string, files: Record<string, FileContent>, topLeft: Point = ORIGIN): void {
    this.#readMap(path, topLeft, (file) =>
      Object.hasOwn(files, file) ? toBytes(files[file]) : undefined,
    );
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

  /** Makes the next update jump to the resting view. Use it at a restart and a respawn. */
  cut(): void {
    this.#call("cut");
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

  /** Starts a shake. One from a `source` weakens with the subject's distance from there. */
  shake(strength: number, seconds: number, source?: Point & { radius: number }): void {
    if (source) this.#call("shake_at", strength, seconds, source.x, source.y, source.radius);
    else this.#call("shake", strength, seconds);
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

  #readMap(path: string, topLeft: Point, readFile: Callbacks["readFile"]): void {
    this.#call("set_file_reader", this.#library.c.host_file_reader(), 0);
    this.#library.callbacks = { readFile };
    this.#call("load_map", path, topLeft.x, topLeft.y);
    this.#library.callbacks = undefined;
  }

  /** None for a kind of event that this package does not know. */
  #event(index: number): CameraEvent[] {
    const lib = this.#library;
    lib.data.setUint32(lib.scratch, structs.EVENT_BYTES, true);
    this.#call("event", index, lib.scratch);
    const type = structs.EVENT_TYPES[lib.data.getUint32(lib.scratch + 4, true)];
    if (type === "zoneEntered") return [{ type, zone: lib.text(lib.pointer(lib.scratch + 8)) }];
    return type ? [{ type }] : [];
  }
}
