// The address's link, and the browser's Back and Forward.
//
// Back must close a dialog rather than leave the site, so an open dialog gets a history entry on top
// of the game's. Removing an entry takes a moment, in which the address could change, so this one is
// kept for the next dialog. With no dialog open, Back passes through the entry under it.

/** @typedef {"game" | "under-dialog" | "dialog" | null} Entry An entry's state. A new link has none. */

/** The address that stands for the game on the board. */
let current = location.href;
/** @type {Entry} */
let entry = history.state;
let covered = false;

export const address = () => location.href.split("#")[0];
export const link = () => location.hash.slice(1);

/** @param {Entry} state @param {string} href */
function replace(state, href) {
  history.replaceState(state, "", href);
  entry = state;
  current = href;
}

export function dropLink() {
  replace(entry, address());
}

/** @param {boolean} isOpen Whether a dialog or a menu is open. */
export function noteDialog(isOpen) {
  covered = isOpen;
  if (!covered || entry === "dialog") return;
  replace("under-dialog", current);
  entry = "dialog";
  history.pushState(entry, "");
}

/** @param {{follow: (returning: boolean) => void, closeDialog: () => void}} app */
export function watchHistory(app) {
  replace(entry ?? "game", location.href);
  addEventListener("popstate", ({ state }) => {
    if (entry === "dialog" && state === "under-dialog") {
      replace(state, current);
      if (covered) app.closeDialog();
      else history.back();
      return;
    }
    const hasChanged = location.href !== current;
    replace(state ?? "game", location.href);
    if (hasChanged) app.follow(state !== null);
  });
}
