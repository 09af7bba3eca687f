/** Loads the C interface, built for WebAssembly, and makes calls to it. */
import { toBytes, toUtf8 } from "./files.js";
import { type Argument, checkArguments, type FunctionName } from "./functions.js";

/** Input was refused. The message has a line for each problem: its place, cause and remedy. */
export class LeadroomError extends Error {
  override name = "LeadroomError";
}

type CFunction = (...numbers: number[]) => number;

/** @internal What the library calls back, for the call that is under way. */
export interface Callbacks {
  readFile?(path: string): Uint8Array | undefined;
  listFolder?(folder: string): string[];
  castRay?(fromX: number, fromY: number, toX: number, toY: number, hit: number): boolean;
}

const SCRATCH_BYTES = 256;

/** @internal The `user` pointers that tell the two readers apart. */
export const READER = { file: 0, folder: 1 };

/** @internal */
export class Library {
  c!: Record<string, CFunction>;
  /** Room for a call's structs and results. */
  scratch = 0;
  callbacks: Callbacks | undefined;
  #memory!: WebAssembly.Memory;
  #data!: DataView;
  /** A view that, unlike a DataView, may be asked for its length after the memory has grown. */
  #bytes = new Uint8Array();
  #copies: [pointer: number, length: number][] = [];
  #thrown: { error: unknown } | undefined;
  #isCalling = false;

  static async instantiate(wasm: BufferSource): Promise<Library> {
    const library = new Library();
    const host = {
      read_file: (user: number, path: number, length: number): number =>
        library.#calledBack(() => {
          const [callbacks, name] = [library.callbacks, library.text(path)];
          const bytes =
            user === READER.folder
              ? toBytes(callbacks?.listFolder?.(name).join("\n") ?? "")
              : callbacks?.readFile?.(name);
          if (!bytes) return 0;
          const text = toUtf8(bytes);
          const pointer = library.#copy(text);
          library.data.setUint32(length, text.length, true);
          return pointer;
        }),
      cast_ray: (_user: number, ...ray: [number, number, number, number, number]): number =>
        library.#calledBack(() => Number(library.callbacks?.castRay?.(...ray))),
    };
    const { exports } = (await WebAssembly.instantiate(wasm, { host })).instance;
    library.c = exports as Record<string, CFunction>;
    library.#memory = exports.memory as WebAssembly.Memory;
    library.scratch = library.c.allocate(SCRATCH_BYTES) >>> 0;
    return library;
  }

  /** The module's memory. Any call may move it, so get it afresh after each. */
  get data(): DataView {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer);
      this.#data = new DataView(this.#memory.buffer);
    }
    return this.#data;
  }

  pointer(at: number): number {
    return this.data.getUint32(at, true);
  }

  text(pointer: number): string {
    const bytes = new Uint8Array(this.#memory.buffer, pointer >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Calls `leadroom_NAME`, and throws if it fails. */
  call(name: FunctionName, ...values: Argument[]): void {
    checkArguments(name, values);
    this.run(() => this.c[`leadroom_${name}`](...values.map((value) => this.#lower(value))));
  }

  /** Runs a call that returns a status, and throws if it fails. */
  run(call: () => number): void {
    if (this.#isCalling) throw new LeadroomError("a camera cannot be used from a ray caster");
    this.#isCalling = true;
    this.#thrown = undefined;
    try {
      const status = call();
      // TypeScript cannot see that a callback may have set it.
      const thrown = this.#thrown as { error: unknown } | undefined;
      if (thrown) throw thrown.error;
      if (status !== 0) throw new LeadroomError(this.text(this.c.leadroom_error()));
    } catch (cause) {
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      throw new LeadroomError("error: leadroom failed; report it as a bug", { cause });
    } finally {
      this.#isCalling = false;
      for (let copy = this.#copies.pop(); copy; copy = this.#copies.pop()) this.c.release(...copy);
    }
  }

  /** An exception must not unwind through the library, so it is kept until the call has ended. */
  #calledBack(body: () => number): number {
    try {
      return this.#thrown ? 0 : body();
    } catch (error) {
      this.#thrown = { error };
      return 0;
    }
  }

  #lower(value: Argument): number {
    if (typeof value === "string") {
      if (value.includes("\0")) throw new TypeError("text cannot hold a NUL character");
      return this.#copy(toBytes(`${value}\0`));
    }
    return value instanceof Uint8Array ? this.#copy(value) : Number(value);
  }

  #copy(bytes: Uint8Array): number {
    const pointer = this.c.allocate(bytes.length) >>> 0;
    if (pointer === 0) throw new RangeError(`there is no room for ${bytes.length} bytes`);
    this.#copies.push([pointer, bytes.length]);
    new Uint8Array(this.#memory.buffer).set(bytes, pointer);
    return pointer;
  }
}

let loaded: Library | undefined;

/** Loads the camera's WebAssembly. Wait for it once, before making a camera. */
export async function init(): Promise<void> {
  if (loaded) return;
  // It comes in a module, since bundlers differ on how a package may find any other file.
  const { unpack } = await import("./webassembly.js");
  const library = await Library.instantiate(await unpack());
  loaded ??= library;
}

/** @internal */
export function library(): Library {
  if (!loaded) throw new LeadroomError("error: leadroom is not loaded; `await init()` first");
  return loaded;
}
