/** How the page was opened: by a link with a key, or inside Telegram. */

const STORED_KEY = "delvebot key";
const TELEGRAM_WEB = "https://web.telegram.org";

let key = "";
let proof = "";

/** Takes the secret out of the address, so that nobody shares it by mistake. */
export function readAddress() {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  proof = fields.get("tgWebAppData") ?? "";
  if (proof) {
    enterTelegram(fields.get("tgWebAppThemeParams") ?? "");
  } else {
    keepKey(fragment || storedKey());
  }
  history.replaceState(null, "", location.pathname);
}

/** @param {string} given */
export function keepKey(given) {
  key = given.slice(0, 64);
  proof = "";
  try {
    sessionStorage.setItem(STORED_KEY, key);
  } catch {
    // A frame may have no storage. The key then lasts until a reload.
  }
}

export function hello() {
  const language = navigator.language.toLowerCase().match(/^[a-z]{2}/)?.[0] ?? "en";
  return { type: "hello", key, network: "telegram", proof, language };
}

function storedKey() {
  try {
    return sessionStorage.getItem(STORED_KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} theme JSON, from which only the background's brightness is taken. */
function enterTelegram(theme) {
  const green = theme.match(/"bg_color"\s*:\s*"#..(..)..["]/)?.[1];
  if (green) {
    document.documentElement.dataset.theme = Number.parseInt(green, 16) < 128 ? "dark" : "light";
  }
  tellTelegram("web_app_ready", {});
  tellTelegram("web_app_expand", {});
  // Or dragging the map would close the app.
  tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function tellTelegram(eventType, eventData) {
  /** @type {{postEvent(type: string, data: string): void} | undefined} */
  const proxy = Reflect.get(window, "TelegramWebviewProxy");
  if (proxy) {
    proxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), TELEGRAM_WEB);
  }
}
