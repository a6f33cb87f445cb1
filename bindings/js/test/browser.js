// Headless Chromium, on pages that the tests serve themselves.

import { deepEqual } from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.KILLER_CHROMIUM ?? "/usr/bin/chromium",
  });
});
after(() => browser.close());

/** Runs the body on a fresh page, which must raise no error and ask no other host for anything. */
export async function onPage(url, body, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  try {
    await page.goto(url);
    await body(page);
    deepEqual(faults, []);
  } finally {
    await page.close();
  }
}
