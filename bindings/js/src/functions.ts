const CAMERA = "number";
const ADDRESS = "number";

/**
 * The parameters of the C functions, without their prefix. To WebAssembly all are numbers, so one of
 * the wrong type would be taken for an address.
 */
const PARAMETERS = {
  new: ["number", "boolean", ADDRESS],
  set_aspect: [CAMERA, "number"],
  set_pixel_snap: [CAMERA, "number"],
  set_comfort: [CAMERA, "boolean", "number"],
  set_character: [CAMERA, "number", "number", "number", "number", "number"],
  add_tree: [CAMERA, "string", "string"],
  set_tree: [CAMERA, "string"],
  force_tree: [CAMERA, "string or null"],
  interrupt: [CAMERA, "string or null"],
  set_number: [CAMERA, "string", "number"],
  set_property: [CAMERA, "string", "string or null"],
  set_flag: [CAMERA, "string", "boolean"],
  set_button: [CAMERA, "string", "boolean"],
  set_gravity: [CAMERA, "number", "number", "boolean"],
  set_view_height: [CAMERA, "number"],
  set_body_size: [CAMERA, "number", "number"],
  add_cutscene: [CAMERA, "string", "string"],
  set_place: [CAMERA, "string", "number", "number", "number"],
  play_cutscene: [CAMERA, "string"],
  look_at: [CAMERA, "number", "number", "number", "number"],
  skip_cutscene: [CAMERA],
  notify: [CAMERA, "string"],
  restart: [CAMERA],
  hand_over: [CAMERA, "number"],
  set_folder_reader: [CAMERA, ADDRESS, ADDRESS],
  set_targets: [CAMERA, "string", "object", "number"],
  set_file_reader: [CAMERA, ADDRESS, ADDRESS],
  load_map: [CAMERA, "string", "number", "number"],
  set_zones: [CAMERA, "string"],
  set_bounds: [CAMERA, "number", "number", "number", "number"],
  clear_bounds: [CAMERA],
  set_tiles: [CAMERA, "object", "number", "number", "number", "number", "number", "number"],
  set_ray_caster: [CAMERA, ADDRESS, ADDRESS],
  cut: [CAMERA],
  warp: [CAMERA, "number", "number"],
  kick: [CAMERA, "number", "number"],
  kick_roll: [CAMERA, "number"],
  punch: [CAMERA, "number"],
  shake_on: [CAMERA, "string", "number", "number", "number", "number", "number"],
  event: [CAMERA, "number", ADDRESS],
  property: [CAMERA, "string", ADDRESS],
  signal: [CAMERA, "string", ADDRESS],
  zone: [CAMERA, ADDRESS],
  tree: [CAMERA, ADDRESS],
  warnings: [CAMERA, ADDRESS],
  overlay: [CAMERA, ADDRESS, ADDRESS],
  save: [CAMERA, ADDRESS],
  restore: [CAMERA, "string"],
  start_recording: [CAMERA],
  stop_recording: [CAMERA, ADDRESS],
};

export type FunctionName = keyof typeof PARAMETERS;

/** Text and bytes are copied into the module's memory for the length of the call. */
export type Argument = number | boolean | string | Uint8Array | null;

export function checkArguments(name: FunctionName, values: Argument[]): void {
  PARAMETERS[name].forEach((wanted, index) => {
    const given = values[index] === null ? "null" : typeof values[index];
    if (!wanted.split(" or ").includes(given)) {
      throw new TypeError(`leadroom wanted a ${wanted}, and got ${given}`);
    }
  });
}
