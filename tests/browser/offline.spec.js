import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import config from "../../playwright.config.js";
import { hostSite, PREFIX, SITE } from "../static-host.js";
import { test as base, expect } from "./fixtures.js";

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await hostSite();
    await use(host);
    host.close();
  },
});

// Chromium looks for no update until it thinks that it has started, which without a window can take its failsafe of three
// minutes. The switch ends that wait, and the time limit lets a version that ignores the switch sit it out.
const STARTED_AT_ONCE = "--enable-features=ImprovedStartupBestEffortDelay:StartupDelayFailsafeTimeout/0s";
test.use({ launchOptions: { ...config.use.launchOptions, args: [STARTED_AT_ONCE] } });
test.describe.configure({ timeout: config.timeout + 180_000 });

const EMBED = "embed.html#/schematic/curve25519";
const isLive = (frame) => expect(frame.locator("html[data-ready] svg").first()).toBeVisible();
const isStored = (page, scope) =>
  page.waitForFunction((script) => navigator.serviceWorker.controller?.scriptURL === script, `${scope}sw.js`);
const assetsOf = (folder) => readdirSync(join(folder, "assets"));
const storedFiles = (page, scope) =>
  page.evaluate(
    async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").at(-1)),
    `ladderscope ${scope}`,
  );

test("a page of embeds stores the site once, and all of it then works offline", async ({ page, host }) => {
  host.overrides["/notes.html"] = `<iframe width="400" height="400" src="${host.url}${EMBED}"></iframe>`.repeat(2);
  await page.goto(new URL("/notes.html", host.url).href);
  for (const frame of page.mainFrame().childFrames()) await isStored(frame, host.url);
  expect(host.requests.filter((path) => /core_bg|portable/.test(path))).toHaveLength(1);

  host.isDown = true;
  await page.goto(`${host.url}embed.html?from=slides#/machine/radix64`);
  await isLive(page);
  await page.goto(`${host.url}#/lessons`);
  await page.locator('main a[href^="#/lessons/"]').first().click();
  await expect(page.locator("html[data-ready] .exhibit").first()).toBeAttached();
  // The other pages come from the same store, which has to hold every file but the portable bundle.
  const stored = await storedFiles(page, host.url);
  expect(assetsOf(SITE).filter((name) => !stored.includes(name) && !name.startsWith("portable"))).toEqual([]);
});

/** A copy of the site with other titles, in which every asset has a new name, as after a change to shared code. */
function writeNextRelease(folder) {
  const names = new RegExp(assetsOf(SITE).join("|"), "g");
  const renamed = (text) => text.replace(names, "next-$&");
  const digest = (text) => createHash("sha256").update(text, "latin1").digest("base64");
  mkdirSync(join(folder, "assets"));
  let worker = renamed(readFileSync(join(SITE, "sw.js"), "latin1"));
  const pages = readdirSync(SITE).filter((name) => name !== "assets" && name !== "sw.js");
  for (const file of [...pages, ...assetsOf(SITE).map((name) => `assets/${name}`)]) {
    const before = readFileSync(join(SITE, file), "latin1");
    const after = renamed(before).replaceAll("\xb7 Ladderscope", "$& II");
    writeFileSync(join(folder, renamed(file)), after, "latin1");
    worker = worker.replace(digest(before), digest(after));
  }
  writeFileSync(join(folder, "sw.js"), worker, "latin1");
}

test("an update takes over whole or not at all, and disturbs no open tab and no other copy", async ({
  page,
  context,
  host,
}) => {
  const next = mkdtempSync(join(tmpdir(), "ladderscope-"));
  writeNextRelease(next);

  const openTab = async (url) => {
    const tab = await context.newPage();
    await tab.goto(url);
    await isLive(tab);
    return tab;
  };
  const releaseAt = async (url) => {
    const tab = await openTab(url + EMBED);
    const title = await tab.title();
    await tab.close();
    return title.endsWith("II") ? "next" : "first";
  };
  /** Looks for an update, sees it through, and says whether the first release has been replaced. */
  const update = () =>
    page.evaluate(async (first) => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return registration.active !== first;
    }, first);

  await page.goto(`${host.url}#/lessons`);
  await isStored(page, host.url);
  const first = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  const archive = `${host.url}archive/`;
  host.folders[`${PREFIX}archive/`] = SITE;
  const archived = await openTab(archive + EMBED);
  await isStored(archived, archive);
  await archived.close();

  await test.step("an upload that is half done is not taken", async () => {
    host.folders[PREFIX] = next;
    const module = assetsOf(next).find((name) => name.includes("core_bg"));
    host.overrides = {
      [`${PREFIX}assets/${module}`]: "<!doctype html>Not found",
      [`${PREFIX}embed.html`]: readFileSync(join(SITE, "embed.html")),
    };
    expect(await update()).toBe(false);
    expect(await releaseAt(host.url)).toBe("first");
  });

  await test.step("new tabs get the new release, and the open one keeps the old", async () => {
    host.overrides = {};
    await expect.poll(update).toBe(true);
    host.isDown = true;
    // These two need the very files that were wrong before.
    expect(await releaseAt(host.url)).toBe("next");
    await (await openTab(`${host.url}embed.html#/data-flow`)).close();
    await page.evaluate(() => location.assign("#/schedule"));
    await expect(page.locator("html[data-ready] .cm-editor")).toBeVisible();
    await expect(page).toHaveTitle(/Ladderscope$/);
  });

  await test.step("with no tab open the old files go, but not those of the other copy", async () => {
    await page.goto("about:blank");
    const oldFiles = async () => {
      const tab = await openTab(host.url + EMBED);
      const stored = await storedFiles(tab, host.url);
      await tab.close();
      return stored.filter((name) => assetsOf(SITE).includes(name));
    };
    await expect.poll(oldFiles).toEqual([]);
    expect(await releaseAt(archive)).toBe("first");
  });

  await test.step("a site that has been removed gives its address back", async () => {
    Object.assign(host, { isDown: false, folders: {}, overrides: { [`${PREFIX}index.html`]: "<title>Other</title>" } });
    await expect.poll(() => page.goto(host.url).then(() => page.title())).toBe("Other");
  });
  rmSync(next, { recursive: true });
});
