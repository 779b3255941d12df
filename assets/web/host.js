// What the app asks of the page, and what the page tells the app. Rust's side of it is
// src/platform/web/host.rs and src/ui/entry/page.
import { askPaste, copyPicture, copyText, isShowingClipboard } from "./clipboard.js";
import { takeDropped, watchPicker } from "./files.js";
import { dropLink, noteDialog, watchHistory } from "./history.js";
import { fetchLanguage } from "./languages.js";
import { showElements } from "./mirror.js";
import { lockSession, noteUse, releaseSession } from "./store.js";

export { download, limit_files, pick, picked } from "./files.js";
export { address, link } from "./history.js";
export { language_file } from "./languages.js";
export { read, session_number, watch_records, write } from "./store.js";

const REST_MS = 3000;
const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
let loader, speaker, resting, typingField;
let leaving = false;
/** @type {(message: object | string) => boolean} */
let send = () => false;

/** @param {{ready: () => void, failed: (cause: string) => void}} given */
export async function prepare(given) {
  loader = given;
  new ResizeObserver(distrustEmulatedPixels).observe(canvas());
  await Promise.all([lockSession(), fetchLanguage(document.documentElement.lang)]);
}

/** eframe prefers this exact size, which is wrong while Chromium previews a phone. @param {ResizeObserverEntry[]} entries */
function distrustEmulatedPixels([{ contentRect, devicePixelContentBoxSize }]) {
  const error = devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio;
  if (Math.abs(error) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

export const canvas = () => document.querySelector("canvas");
export const fail = (cause) => loader.failed(cause);
export const cause_of = (error) => String(error?.name ?? error);
export const has_focus = () => document.hasFocus();
export const has_finger = () => matchMedia("(pointer: coarse)").matches;
export const is_leaving = () => leaving || document.hidden;
export const local_millis = () => Date.now() - new Date().getTimezoneOffset() * 60_000;
export const random = () => Math.random();
export const later = (work, millis) => setTimeout(work, millis);
export const fetch_language = (tag) => fetchLanguage(tag).then(() => send({ language: { tag } }));
export const ask_paste = () => askPaste((text) => send({ paste: { text } }));
export const copy_text = (text) => copyText(text).then((accepted) => send({ copy: { accepted } }));
export const copy_picture = (png) => copyPicture(png).then((accepted) => send({ copy: { accepted } }));

export function forget_link() {
  dropLink();
  noteUse();
}

/** @param {string} title @param {string} language */
export function retitle(title, language) {
  [document.title, document.documentElement.lang] = [title, language];
}

/** @param {string} json @param {boolean} covered */
export function mirror(json, covered) {
  showElements(JSON.parse(json), covered, (node, click) => send({ act: { node, click } }));
  noteDialog(covered);
  loader.ready();
}

/** @param {boolean} on */
export function fill_screen(on) {
  (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

/** Opens the output at the first sound, and lets it rest after the last. @param {Float32Array} samples @param {number} rate */
export function play(samples, rate) {
  if (!window.AudioContext) return;
  speaker ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  speaker.resume();
  clearTimeout(resting);
  resting = setTimeout(() => speaker.suspend(), REST_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, code, repeat, altKey, ctrlKey, shiftKey, metaKey, target } = event;
  // eframe's own hidden field takes what is typed into a box that was clicked.
  if (target === typingField && key !== "Tab") return;
  event.stopPropagation();
  if (isShowingClipboard()) return;
  const command = isMac ? metaKey : ctrlKey;
  const presses = target.tagName === "BUTTON" && [" ", "Enter"].includes(key);
  if (key === "Tab" || presses || (command && key.toLowerCase() === "v") || (metaKey && !isMac)) return;
  const [down, held] = [event.type === "keydown", [altKey, ctrlKey, shiftKey, metaKey]];
  if (send({ key: { key, code, down, repeat, held, command } })) {
    event.preventDefault();
    noteUse();
  }
  if (key === "Escape" && down && !target.closest("[role=dialog]")) canvas().focus();
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  event.stopPropagation();
  if (isShowingClipboard()) return;
  event.preventDefault();
  send({ paste: { text: event.clipboardData.getData("text") } });
}

/** @param {DragEvent} event */
function onDrop(event) {
  event.stopPropagation();
  event.preventDefault();
  takeDropped(event.dataTransfer).then((paths) => send({ files: { paths } }));
}

function pressEscape() {
  const held = [false, false, false, false];
  for (const down of [true, false]) send({ key: { key: "Escape", code: "Escape", down, repeat: false, held, command: false } });
}

function onPageHide() {
  leaving = true;
  send("leaving");
  releaseSession();
}

/** @param {(json: string) => boolean} hear */
export function listen(hear) {
  send = (message) => hear(JSON.stringify(message));
  typingField = document.querySelector("input:not(#picker, #mirror *)");
  typingField.ariaHidden = "true";
  for (const element of [canvas(), typingField]) element.tabIndex = -1;
  // These come before eframe's own listeners.
  const first = (type, handle) => addEventListener(type, handle, { capture: true });
  first("keydown", onKey);
  first("keyup", onKey);
  first("paste", onPaste);
  first("drop", onDrop);
  for (const type of ["copy", "cut"]) first(type, (event) => isShowingClipboard() && event.stopPropagation());
  for (const type of ["pointerdown", "click"]) first(type, noteUse);
  watchPicker((paths) => send({ files: { paths } }));
  watchHistory({ follow: (returning) => send({ link: { returning } }), closeDialog: pressEscape });
  addEventListener("fullscreenchange", () => document.fullscreenElement || send("left_full_screen"));
  addEventListener("visibilitychange", () => document.hidden && send("leaving"));
  addEventListener("pagehide", onPageHide);
  // While the page was in the back-forward cache, another tab may have played its game.
  addEventListener("pageshow", () => leaving && location.reload());
}
