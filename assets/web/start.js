// Downloads and starts the program. `explain` and `message` come from loader.js.
const loader = document.querySelector("#loader");
const progress = document.querySelector("progress");

/** Counted and compiled as it comes. @returns {Promise<WebAssembly.Module>} */
async function program() {
  const response = await fetch(new URL("hanoi_bg.wasm", import.meta.url));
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

async function keepForOfflineUse() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Over plain HTTP and in some frames, the page works only online.
  }
}

async function prepareHost() {
  const host = await import("./host.js");
  await host.prepare({
    ready() {
      // A failure's message has no progress bar, and stays.
      if (loader.hidden || progress.hidden) return;
      loader.hidden = true;
      keepForOfflineUse();
    },
    failed: (cause) => explain("loader-no-webgl", cause),
  });
}

async function load() {
  const [hanoi, compiled] = await Promise.all([import("./hanoi.js"), program(), prepareHost()]);
  await hanoi.default({ module_or_path: compiled });
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explain("loader-crashed", error));
document.querySelector("canvas").addEventListener("webglcontextlost", () => explain("loader-context-lost"));
load().catch((error) => {
  const isTooNew = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  explain(isTooNew ? "loader-too-old" : "loader-unreachable", error);
});
