/** The C interface as WebAssembly. build.sh bundles this module with the bytes and their unpacker. */
import xz from "xz-decompress";

/** An xz file in base64, which build.sh fills in. */
declare const PACKED_WASM: string;

export function unpack(): Promise<ArrayBuffer> {
  const text = atob(PACKED_WASM);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new xz.XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}
