// Speaks for the program until it is there, and when it fails. web.sh puts WORDS and LANGUAGE_FILES before it.
// It is written in the JavaScript of 2011, so that a browser too old for the rest can still say so.

/** @param {string} selector @returns {HTMLElement} */
function element(selector) {
  return document.querySelector(selector);
}

/** The one that was chosen in the app's settings, if any. @returns {string[]} */
function chosenLanguage() {
  try {
    var tag = JSON.parse(localStorage.getItem("hanoi/settings")).language;
    return typeof tag === "string" ? [tag] : [];
  } catch (error) {
    return [];
  }
}

/** The first of the visitor's languages that there are words for. @returns {string} */
function preferredLanguage() {
  var wanted = chosenLanguage().concat(navigator.languages || [navigator.language]);
  for (var index = 0; index < wanted.length; index++) {
    for (var tag in WORDS) if (tag.split("-")[0] === wanted[index].split("-")[0]) return tag;
  }
  return "en";
}

/** In the page's language, which follows the app's once that runs. @param {string} id @returns {string} */
function message(id) {
  return WORDS[document.documentElement.lang][id] || WORDS.en[id];
}

/** Puts a message in place of the game. @param {string} id @param {unknown} [cause] */
function explain(id, cause) {
  element("#progress-text").textContent = message(id);
  element("#cause").textContent = cause || "";
  element("#reload").textContent = message("loader-reload");
  element("#reload").hidden = id === "loader-too-old" || id === "loader-from-file";
  element("#mirror").hidden = true;
  element("progress").hidden = true;
  element("#loader").hidden = false;
}

/** Of all that the page uses, these came last to each browser. @returns {boolean} */
function isRecentBrowser() {
  return Boolean(window.WebAssembly && window.AbortSignal && AbortSignal.timeout && "role" in Element.prototype);
}

function addProgram() {
  var script = document.createElement("script");
  script.type = "module";
  script.src = document.currentScript.src.replace(/loader\.js$/, "start.js");
  script.onerror = function () {
    explain("loader-unreachable", script.src);
  };
  document.head.appendChild(script);
}

document.documentElement.lang = preferredLanguage();
element("#progress-text").textContent = message("loader-loading");
element("#loader a").textContent = message("loader-notices");
element("#reload").onclick = function () {
  location.reload();
};
if (location.protocol === "file:") explain("loader-from-file");
else if (isRecentBrowser()) addProgram();
else explain("loader-too-old");
