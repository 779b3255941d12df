// Local storage, and the lock that gives each tab a game of its own.
const RECORDS = "hanoi/records";
let session = 1;
let unlock = () => {};
/** Once its lock is released, another tab may have this one's game. */
let released = false;
let askedToPersist = false;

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
  if (released) return;
  const key = `hanoi/${name}`;
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  // Firefox puts the question to the player, so it waits until there is a record to keep.
  if (key === RECORDS && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {() => void} changed Called when another tab has stored its records. */
export function watch_records(changed) {
  addEventListener("storage", ({ key }) => key === RECORDS && changed());
}

/** Notes that this tab's game is the latest to be played, and under which link. */
export function noteUse() {
  try {
    write(`used-${session}`, JSON.stringify({ at: Date.now(), link: location.hash }));
  } catch {
    // The app reports full or blocked storage when it stores the game itself.
  }
}

/** Those that were played under this address's link come first, and then the latest. @returns {number[]} */
function usedSessions() {
  const numbers = Object.keys(localStorage).flatMap((key) => key.match(/^hanoi\/used-(\d+)$/)?.[1] ?? []);
  const uses = numbers.map((number) => ({ ...JSON.parse(read(`used-${number}`)), number: Number(number) }));
  const isLinked = ({ link }) => link !== "" && link === location.hash;
  return uses.sort((one, other) => isLinked(other) - isLinked(one) || other.at - one.at).map(({ number }) => number);
}

/** The session that this tab had before a reload, then those that have been played, then any. @returns {Generator<number>} */
function* preferredSessions() {
  try {
    const own = Number(sessionStorage.getItem("hanoi/session"));
    if (own) yield own;
    yield* usedSessions();
  } catch {
    // Storage that is blocked or damaged gives no preference.
  }
  for (let number = 1; ; number++) yield number;
}

/** @param {number} number @returns {Promise<boolean>} Whether it was free. */
function lock(number) {
  return new Promise((resolve, reject) => {
    const hold = (granted) => {
      resolve(Boolean(granted));
      return granted && new Promise((release) => (unlock = release));
    };
    navigator.locks.request(`hanoi/session-${number}`, { ifAvailable: true }, hold).catch(reject);
  });
}

export async function lockSession() {
  try {
    for (const number of preferredSessions()) {
      if (!(await lock(number))) continue;
      session = number;
      sessionStorage.setItem("hanoi/session", session);
      return;
    }
  } catch {
    // Without locks, as over plain HTTP, all tabs share the first.
  }
}

/** Some browsers keep the locks of a page in their back-forward cache. */
export function releaseSession() {
  released = true;
  unlock();
}
