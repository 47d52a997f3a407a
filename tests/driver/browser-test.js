// Tests that share one browser, each with a fresh profile and a host of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Visitor, launchBrowser } from "./page.js";

const browser = await launchBrowser();
after(() => browser.close());

/**
 * The test also fails if any of its pages logs, throws or opens a dialog.
 * @param {string} name
 * @param {(visitor: Visitor, test: import("node:test").TestContext) => Promise<void>} body
 */
export function browserTest(name, body) {
  test(name, async (context) => {
    const visitor = new Visitor(await browser.createBrowserContext());
    await visitor.site.open();
    let complaints;
    try {
      await body(visitor, context);
    } finally {
      complaints = await visitor.leave();
    }
    assert.deepEqual(complaints, [], "the console stays empty");
  });
}
