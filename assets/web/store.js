// Local storage, and the lock that gives each tab a game of its own.
let session = 1;

export const session_number = () => session;

/** Storage that is blocked holds nothing. Writing to it then tells why. @param {string} name */
export function read(name) {
  try {
    return localStorage.getItem(`hanoi/${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string | undefined} text */
export function write(name, text) {
  if (text === undefined) localStorage.removeItem(`hanoi/${name}`);
  else localStorage.setItem(`hanoi/${name}`, text);
}

/** Holds it until the tab is gone. @param {number} number @returns {Promise<boolean>} */
function lock(number) {
  return new Promise((resolve, reject) => {
    const hold = (granted) => (resolve(Boolean(granted)), granted && new Promise(() => {}));
    navigator.locks.request(`hanoi/session-${number}`, { ifAvailable: true }, hold).catch(reject);
  });
}

/** The session that this tab had before a reload, else the first that no tab has. */
export async function lockSession() {
  try {
    session = Number(sessionStorage.getItem("hanoi/session")) || 1;
    for (let next = 1; !(await lock(session)); next++) session = next;
    sessionStorage.setItem("hanoi/session", session);
  } catch {
    // Without locks, as over plain HTTP, all tabs share the first.
  }
}
