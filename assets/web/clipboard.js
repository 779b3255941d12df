// Copying and pasting. A browser may refuse either, as in another site's frame or over plain HTTP.
// The player then gets a text box, in which the system's own Copy and Paste always work.
const dialog = document.querySelector("#clipboard");
const [reason, box, accept, close] = ["p", "textarea", "[value=accept]", "[value=close]"].map((it) => dialog.querySelector(it));

export const isShowingClipboard = () => dialog.open;

/** @param {string} id Its message. @param {{text?: string, takesText?: boolean}} options */
function show(id, { text, takesText = false }) {
  reason.textContent = message(id);
  accept.textContent = message("loader-use-text");
  close.textContent = message("loader-close");
  accept.hidden = !takesText;
  box.hidden = text === undefined;
  box.readOnly = !takesText;
  box.value = text ?? "";
  if (!dialog.open) dialog.showModal();
  box.select();
}

/** @param {string} text @returns {Promise<boolean>} Whether it is on the clipboard. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    show("loader-copy-refused", { text });
    return false;
  }
}

/** @param {Uint8Array} png @returns {Promise<boolean>} Whether it is on the clipboard. */
export async function copyPicture(png) {
  try {
    const type = "image/png";
    await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([png], { type }) })]);
    return true;
  } catch {
    show("loader-picture-refused", {});
    return false;
  }
}

/** @param {(text: string) => void} take */
export async function askPaste(take) {
  try {
    take(await navigator.clipboard.readText());
  } catch {
    accept.onclick = () => take(box.value);
    show("loader-paste-refused", { text: "", takesText: true });
  }
}

dialog.addEventListener("click", ({ target }) => target.tagName === "BUTTON" && dialog.close());
