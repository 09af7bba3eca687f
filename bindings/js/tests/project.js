/** The fresh project that example.sh has made, with the packed package in it. */
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

if (!process.env.PROJECT) throw new Error("set PROJECT to a folder that example.sh has made");
export const project = resolve(process.env.PROJECT);

export function importThere(name) {
  return import(pathToFileURL(createRequire(`${project}/`).resolve(name)));
}

/** A level with every object that speaks to the camera. */
export const stage = resolve(import.meta.dirname, "../../../tests/stage");
