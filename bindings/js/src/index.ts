export { Camera } from "./camera.js";
export type * from "./types.js";
export { init, LeadroomError } from "./wasm.js";
