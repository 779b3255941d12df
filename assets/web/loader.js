// Loads the program, shows how far that has come, and explains a failure.
// It is a plain script, so that it runs even where modules do not.
"use strict";

const app = new URL(".", document.currentScript.src);
const [loader, progress] = ["#loader", "progress"].map((it) => document.querySelector(it));
const primary = (tag) => tag.split("-")[0];
const languages = navigator.languages.flatMap((wanted) => Object.keys(WORDS).filter((tag) => primary(tag) === primary(wanted)));
const words = WORDS[languages[0] ?? "en"];

/** @param {string} id @param {unknown} cause */
function explain(id, cause = "") {
  document.querySelector("#mirror").replaceChildren();
  document.querySelector("#news").textContent = words[id];
  document.querySelector("#cause").textContent = String(cause);
  [loader.hidden, progress.hidden] = [false, true];
}

/** The program's bytes, counted as they come. @returns {Promise<Response>} */
async function program() {
  const response = await fetch(new URL("hanoi_bg.wasm", app));
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function load() {
  const [bytes, host, hanoi] = await Promise.all([program(), ...["host.js", "hanoi.js"].map((it) => import(new URL(it, app)))]);
  await host.prepare({
    ready() {
      if (!progress.hidden && !loader.hidden) navigator.serviceWorker?.register("offline.js").catch(() => {});
      loader.hidden = !progress.hidden;
    },
    failed: (cause) => explain("loader-no-webgl", cause),
  });
  await hanoi.default({ module_or_path: bytes });
}

document.querySelector("#news").textContent = words["loader-loading"];
document.querySelector("#loader a").textContent = words["loader-notices"];
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explain("loader-crashed", error));
document.querySelector("canvas").addEventListener("webglcontextlost", () => explain("loader-crashed", "WebGL"));
if (location.protocol === "file:") explain("loader-from-file");
else if (!window.WebAssembly) explain("loader-too-old");
else load().catch((error) => explain(error instanceof WebAssembly.CompileError ? "loader-too-old" : "loader-unreachable", error));
