// What the app asks of the page, and what the page tells the app. Rust's side of it is
// src/platform/web/host.rs and src/ui/page.
import { takeFiles } from "./files.js";
import { showElements } from "./mirror.js";
import { lockSession } from "./store.js";

export { download, limit_files, pick, picked } from "./files.js";
export { read, session_number, write } from "./store.js";

const REST_MS = 3000;
const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
let loader, speaker, resting;
let leaving = false;
/** @type {(message: object | string) => boolean} */
let send = () => false;

/** @param {{ready: () => void, failed: (cause: string) => void}} given */
export async function prepare(given) {
  loader = given;
  new ResizeObserver(distrustEmulatedPixels).observe(canvas());
  await lockSession();
}

/** eframe prefers this exact size, which is wrong while Chromium previews a phone. @param {ResizeObserverEntry[]} entries */
function distrustEmulatedPixels([{ contentRect, devicePixelContentBoxSize }]) {
  const error = devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio;
  if (Math.abs(error) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

export const canvas = () => document.querySelector("canvas");
export const fail = (cause) => loader.failed(cause);
export const cause_of = (error) => String(error?.name ?? error);
export const address = () => location.href.split("#")[0];
export const link = () => location.hash.slice(1);
export const forget_link = () => history.replaceState(null, "", address());
export const has_focus = () => document.hasFocus();
export const has_finger = () => matchMedia("(pointer: coarse)").matches;
export const is_leaving = () => leaving || document.hidden;
export const local_millis = () => Date.now() - new Date().getTimezoneOffset() * 60_000;
export const random = () => Math.random();
export const later = (work, millis) => setTimeout(work, millis);
export const ask_paste = () => navigator.clipboard?.readText().then((text) => send({ paste: { text } }), () => {});

/** @param {string} title @param {string} language */
export function retitle(title, language) {
  [document.title, document.documentElement.lang] = [title, language];
}

/** @param {string} json @param {boolean} covered */
export function mirror(json, covered) {
  showElements(JSON.parse(json), covered, (node, click) => send({ act: { node, click } }));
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
  if (target.tagName === "INPUT" && key !== "Tab") return;
  event.stopPropagation();
  const command = isMac ? metaKey : ctrlKey;
  const presses = target.tagName === "BUTTON" && [" ", "Enter"].includes(key);
  if (key === "Tab" || presses || (command && key.toLowerCase() === "v") || (metaKey && !isMac)) return;
  const [down, held] = [event.type === "keydown", [altKey, ctrlKey, shiftKey, metaKey]];
  if (send({ key: { key, code, down, repeat, held, command } })) event.preventDefault();
  if (key === "Escape" && down && !target.closest("[role=dialog]")) canvas().focus();
}

/** @param {(json: string) => boolean} hear */
export function listen(hear) {
  send = (message) => hear(JSON.stringify(message));
  for (const element of document.querySelectorAll("canvas, input")) element.tabIndex = -1;
  document.querySelector("input").ariaHidden = "true";
  const first = (type, handle) => addEventListener(type, handle, { capture: true });
  first("keydown", onKey);
  first("keyup", onKey);
  first("paste", (event) => {
    event.stopPropagation();
    event.preventDefault();
    send({ paste: { text: event.clipboardData.getData("text") } });
  });
  first("drop", (event) => {
    event.stopPropagation();
    event.preventDefault();
    takeFiles([...event.dataTransfer.files]).then((names) => send({ dropped: { names } }));
  });
  addEventListener("hashchange", () => send("link"));
  addEventListener("fullscreenchange", () => document.fullscreenElement || send("left_full_screen"));
  addEventListener("visibilitychange", () => document.hidden && send("leaving"));
  addEventListener("pageshow", () => (leaving = false));
  addEventListener("pagehide", () => {
    leaving = true;
    send("leaving");
  });
}
