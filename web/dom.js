// Small helpers for the page's elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return found;
}

/**
 * Keeps the choice, if it is still among the options.
 * @param {HTMLSelectElement} select
 * @param {HTMLOptionElement[]} options
 */
export function setOptions(select, options) {
  const chosen = select.value;
  select.replaceChildren(...options);
  if (options.some((option) => option.value === chosen)) select.value = chosen;
}

/** Leaves the same text alone, so that a screen reader does not say it again. @type {(holder: HTMLElement, text: string) => void} */
export function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Storage may be full or forbidden, and the page works without. */
export const storage = {
  /** @type {(name: string) => string | null} */
  get(name) {
    try {
      return localStorage.getItem(`leadroom ${name}`);
    } catch {
      return null;
    }
  },
  /** @type {(name: string, text: string) => void} */
  set(name, text) {
    try {
      localStorage.setItem(`leadroom ${name}`, text);
    } catch {
      console.info(`The browser would not keep the ${name}.`);
    }
  },
};

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
