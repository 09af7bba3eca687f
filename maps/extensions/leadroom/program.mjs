// Runs the `leadroom` program without ever making Tiled wait for it.

import { everyFewMilliseconds } from "./timer.mjs";

export const HOW_TO_INSTALL =
  "Cannot find the program `leadroom`. Put it on the PATH or beside the map, or set the " +
  "environment variable LEADROOM to its path, and start Tiled again.";

/**
 * @typedef {object} Listener
 * @property {(line: string) => void} [onLine] Hears each line of its results as it comes.
 * @property {(line: string) => void} [onMessage] Hears each line of its messages and progress.
 * @property {(results: string, messages: string) => void} [onEnd] Hears that it has written a
 *   JSON report, or has failed.
 */

/** @type {Set<Run>} Tiled ends a process that no script refers to. */
const running = new Set();

/** One run of the program. */
export class Run {
  /**
   * @param {Process} process
   * @param {Listener} listener
   */
  constructor(process, listener) {
    this.process = process;
    this.listener = listener;
    this.results = "";
    this.messages = "";
    this.messagesHeard = 0;
    this.timer = everyFewMilliseconds(15, () => this.poll());
    running.add(this);
  }

  /** @param {string} line */
  send(line) {
    this.process.writeLine(line);
  }

  poll() {
    const { onLine, onMessage, onEnd } = this.listener;
    this.results += this.process.readStdOut();
    this.messages += this.process.readStdErr();
    // Tiled cannot be asked whether a process has ended. A whole report tells, and so does a failure.
    const hasEnded = /\n}\s*$/.test(this.results) || this.process.exitCode !== 0;
    const heard = this.messages.lastIndexOf("\n") + 1;
    const news = this.messages.slice(this.messagesHeard, heard).split("\n").slice(0, -1);
    this.messagesHeard = heard;
    if (onMessage) news.forEach((line) => onMessage(line));
    if (onLine) {
      const lines = this.results.split("\n");
      this.results = lines.pop() || "";
      lines.forEach((line) => onLine(line));
    }
    if (hasEnded) {
      this.stopListening();
      if (onEnd) onEnd(this.results, this.messages.trim());
    }
  }

  /** Ends it. The listener hears no more. */
  cancel() {
    this.stopListening();
    this.process.kill();
  }

  stopListening() {
    this.timer.stop();
    running.delete(this);
  }
}

/**
 * Starts the program in the folder of a map. If it cannot be found, the Issues view says what to do.
 * @param {TileMap} map
 * @param {string[]} args
 * @param {Listener} listener
 * @returns {Run | undefined}
 */
export function start(map, args, listener) {
  const folder = FileInfo.path(map.fileName);
  const process = new Process();
  process.workingDirectory = folder;
  const places = [process.getEnv("LEADROOM"), `${folder}/leadroom`, "leadroom"];
  if (places.some((program) => program && process.start(program, args))) {
    return new Run(process, listener);
  }
  tiled.error(HOW_TO_INSTALL, () => tiled.alert(HOW_TO_INSTALL, "leadroom"));
  return undefined;
}

/** Tells the user what to do, when they asked for something and the program could not be started. */
export function explainMissingProgram() {
  tiled.alert(HOW_TO_INSTALL, "leadroom");
}

/**
 * @param {string} messages
 * @returns {string} The first of the program's errors among them, or nothing.
 */
export function firstError(messages) {
  return messages.split("\n").find((line) => line.startsWith("error")) || "";
}
