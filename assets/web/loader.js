// Loads the program, shows how far that has come, and explains a failure.
// It is a plain script, so that it runs even where modules do not. web.sh puts WORDS before it.

const app = new URL(".", document.currentScript.src);
const [loader, progress] = ["#loader", "progress"].map((it) => document.querySelector(it));
const primary = (tag) => tag.split("-")[0];
const languages = navigator.languages.flatMap((wanted) => Object.keys(WORDS).filter((tag) => primary(tag) === primary(wanted)));
const words = WORDS[languages[0] ?? "en"];

/** @param {string} id @param {unknown} cause */
function explain(id, cause = "") {
  document.querySelector("#mirror").replaceChildren();
  document.querySelector("#progress-text").textContent = words[id];
  document.querySelector("#cause").textContent = String(cause);
  [loader.hidden, progress.hidden] = [false, true];
}

/** Counted and compiled as it comes. @returns {Promise<WebAssembly.Module>} */
async function program() {
  const response = await fetch(new URL("hanoi_bg.wasm", app));
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function prepareHost() {
  const host = await import(new URL("host.js", app));
  await host.prepare({
    ready() {
      if (!progress.hidden && !loader.hidden) navigator.serviceWorker?.register("offline.js").catch(() => {});
      loader.hidden = !progress.hidden;
    },
    failed: (cause) => explain("loader-no-webgl", cause),
  });
}

async function load() {
  const [hanoi, compiled] = await Promise.all([import(new URL("hanoi.js", app)), program(), prepareHost()]);
  await hanoi.default({ module_or_path: compiled });
}

document.querySelector("#progress-text").textContent = words["loader-loading"];
document.querySelector("#loader a").textContent = words["loader-notices"];
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explain("loader-crashed", error));
document.querySelector("canvas").addEventListener("webglcontextlost", () => explain("loader-crashed", "WebGL"));
if (location.protocol === "file:") explain("loader-from-file");
else if (!window.WebAssembly?.compileStreaming) explain("loader-too-old");
else load().catch((error) => explain(error instanceof WebAssembly.CompileError ? "loader-too-old" : "loader-unreachable", error));
