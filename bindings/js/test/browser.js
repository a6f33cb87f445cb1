// Headless Chromium, on pages that the tests serve themselves.

import { deepEqual } from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const LOCAL = { host: "127.0.0.1", port: 0 };
/** Vite's settings. */
export const quiet = { logLevel: "warn", server: LOCAL, preview: LOCAL };
export const urlOf = (server) => server.resolvedUrls.local[0];

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.KILLER_CHROMIUM ?? "/usr/bin/chromium-headless-shell",
  });
});
after(() => browser.close());

/** Runs the body on a fresh page, which must raise no error and ask no other host for anything. */
export async function onPage(url, body, options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  try {
    const page = await context.newPage();
    await page.goto(url);
    await body(page);
    deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
