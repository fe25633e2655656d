// Browser services that may be missing, forbidden or slow to answer. They hold no game logic, and
// cost a fraction of the bytes here that they would through web-sys. `host.rs` declares them.

/** The origin may be shared with other sites. */
const PREFIX = "misstep:";

/** What the browser would not store is held until the page closes. @type {Map<string, string>} */
const held = new Map();

/** Even reading `localStorage` throws in some frames. @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const readEntry = (key) => held.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key));

/** Says whether the browser stored it. @type {(key: string, value: string, mayStore: boolean) => boolean} */
export function writeEntry(key, value, mayStore) {
  held.set(key, value);
  const store = (/** @type {Storage} */ storage) => {
    storage.setItem(PREFIX + key, value);
    return held.delete(key);
  };
  return mayStore && withStorage(store) === true;
}

/** @param {string} key */
export function removeEntry(key) {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** The keys that start a given way, in order. @param {string} start */
export function entryKeys(start) {
  const ours = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...held.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).sort();
}

/** @type {AudioContext | undefined} */
let audio;

/** Plays a soft note after a delay. @type {(hertz: number, delaySeconds: number) => void} */
export function playNote(hertz, delaySeconds) {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
    const at = audio.currentTime + delaySeconds;
    const oscillator = new OscillatorNode(audio, { frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.001, at + 0.18);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(at);
    oscillator.stop(at + 0.2);
  } catch {
    // A game without sound is still a game.
  }
}

/**
 * Passes on a field's text by the share sheet if asked and possible, or else the clipboard, and
 * says which in `feedback`. The text is left selected for copying by hand.
 * @type {(field: HTMLTextAreaElement, feedback: Element, trySheet: boolean) => Promise<void>}
 */
export async function passOn(field, feedback, trySheet) {
  field.select();
  const text = field.value;
  const sheet = () => navigator.share({ text }).then(() => "Shared.");
  const clipboard = () => navigator.clipboard.writeText(text).then(() => "Copied.");
  for (const way of trySheet ? [sheet, clipboard] : [clipboard]) {
    try {
      feedback.textContent = await way();
      return;
    } catch {
      feedback.textContent = "Copy the text above to share it.";
    }
  }
}

/** Offers every entry as a JSON file. @param {string} name */
export function downloadBackup(name) {
  const entries = Object.fromEntries(entryKeys("").map((key) => [key, readEntry(key)]));
  const href = URL.createObjectURL(new Blob([JSON.stringify({ misstepBackup: 1, entries }, null, 1)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * A backup's keys and values in turn, or the reason that it is refused. The values are checked as
 * they are used, so that one which was already damaged when exported does not lock the others out.
 * @type {(bytes?: Uint8Array) => string[] | string}
 */
export function readBackup(bytes) {
  try {
    const { misstepBackup, entries } = JSON.parse(new TextDecoder().decode(bytes));
    if (misstepBackup > 1) return "That backup is from a newer version of Misstep.";
    const parts = Object.entries(entries).flat();
    if (misstepBackup === 1 && entries.constructor === Object && parts.every((part) => typeof part === "string"))
      return parts;
  } catch {
    // It is refused below, like any other file that is not a backup.
  }
  return "That file is not a whole Misstep backup.";
}

/**
 * Hands over the start of each file picked with `picker`, or dropped on the page if `takesDrops`.
 * A file that cannot be read comes as nothing.
 * @type {(picker: HTMLInputElement, takesDrops: boolean, bytes: number, take: (start?: Uint8Array) => void) => void}
 */
export function onFile(picker, takesDrops, bytes, take) {
  /** @param {File | undefined} file */
  const read = (file) =>
    file
      ?.slice(0, bytes)
      .arrayBuffer()
      .then(
        (buffer) => take(new Uint8Array(buffer)),
        () => take(),
      );
  picker.addEventListener("change", (event) => {
    // A file is not a change of settings.
    event.stopPropagation();
    read(picker.files?.[0]);
    // Otherwise picking the same file again would go unnoticed.
    picker.value = "";
  });
  if (!takesDrops) return;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => read(event.dataTransfer?.files[0]) && event.preventDefault());
}
