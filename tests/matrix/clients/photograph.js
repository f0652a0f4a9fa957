// Usage: node photograph.js CHROMIUM HOMESERVER USER PASSWORD ROOM_NAME FILE
// Signs in to Hydrogen on a phone's screen, opens the room and saves a screenshot.
import { cp, writeFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";

const [executablePath, homeserver, user, password, roomName, path] = process.argv.slice(2);
const PHONE = { viewport: { width: 412, height: 892 }, deviceScaleFactor: 2, isMobile: true };
const PAGE = `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="theme-element-light.css">
<body class="hydrogen"><script type="module" src="hydrogen.js"></script>`;

/** The height of a screen that starts at the move which the bot has last answered. */
function heightOfLastMove() {
  const move = [...document.querySelectorAll(".Timeline_message:not(.continuation)")].at(-2);
  const top = (element) => element.getBoundingClientRect().top;
  return Math.round(innerHeight + top(document.querySelector(".Timeline")) - top(move));
}

process.chdir(import.meta.dirname);
await cp("node_modules/hydrogen-view-sdk/asset-build/assets", "site", { recursive: true });
await cp("node_modules/hydrogen-view-sdk/lib-build/sw.js", "site/sw.js");
await cp("node_modules/@matrix-org/olm", "site", { recursive: true });
await writeFile("site/index.html", PAGE);
const site = await esbuild.context({
  absWorkingDir: process.cwd(),
  entryPoints: ["hydrogen.js"],
  bundle: true,
  format: "esm",
  outdir: "site",
  external: ["crypto", "fs", "path"], // Olm asks for these under Node alone.
});
await site.rebuild();
const { port } = await site.serve({ host: "127.0.0.1", port: 0, servedir: "site" });

const args = ["--disable-gpu", "--disable-quic"];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  page.on("pageerror", console.error);
  await page.goto(`http://127.0.0.1:${port}/?${new URLSearchParams({ homeserver })}`);
  await page.fill("#username", user);
  await page.fill("#password", password);
  await page.keyboard.press("Enter");
  await page.locator(".RoomList").getByText(roomName).click();
  await page.waitForSelector(".Timeline_message");
  await page.addStyleTag({ content: ".DateHeader { position: static }" }); // It would cover text.
  await page.mouse.move(0, 0); // A message under the pointer is shaded.
  await page.waitForFunction(() => {
    const pictures = [...document.querySelectorAll(".Timeline .media img")].slice(-1);
    return document.fonts.status === "loaded" && pictures.every((img) => img.naturalWidth);
  });
  await page.waitForTimeout(1000); // The timeline fills and scrolls, and gives no sign of the end.
  await page.setViewportSize({ ...PHONE.viewport, height: await page.evaluate(heightOfLastMove) });
  await page.waitForTimeout(1000);
  await page.screenshot({ path });
} finally {
  await browser.close();
  await site.dispose();
}
