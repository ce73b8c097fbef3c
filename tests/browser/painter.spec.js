import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

/** Stops time in the page at a frame that the painter has drawn, so that it goes on covering the page's own picture. */
const freeze = (easel) =>
  easel.evaluate(async (canvas) => {
    const frame = () =>
      new Promise((resolve) => new MutationObserver(resolve).observe(canvas, { attributeFilter: ["data-frames"] }));
    await frame();
    const now = performance.now();
    performance.now = () => now;
    window.setTimeout = () => 0;
    await frame();
    await frame();
    window.requestAnimationFrame = () => 0;
  });

/** The share of 8 × 8 squares whose colours differ by more than the smoothing of an edge or a letter explains. */
const difference = (page, ...shots) =>
  page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
          const [width, height] = [image.width >> 3, image.height >> 3];
          const pen = new OffscreenCanvas(width, height).getContext("2d");
          pen.imageSmoothingQuality = "high";
          pen.drawImage(image, 0, 0, width, height);
          return pen.getImageData(0, 0, width, height).data;
        }),
      );
      return one.filter((level, at) => Math.abs(level - other[at]) > 24).length / one.length;
    },
    shots.map((shot) => shot.toString("base64")),
  );

async function still(picture) {
  let last;
  await expect(async () => {
    const before = last;
    last = await picture.screenshot();
    expect(before?.equals(last)).toBe(true);
  }).toPass({ intervals: [100], timeout: 15_000 });
  return last;
}

const FAST = "speed=256&play=1&cycle=9000";
const PICTURES = [
  ["Curve25519", `/machine/curve25519?${FAST}&select=mul.acc9`, "div.figure"],
  ["radix-64, in the dark", `/machine/radix64?${FAST}&select=reg.XQ`, "div.figure", { colorScheme: "dark" }],
  ["eight banks", `/machine/parallel-memory?${FAST}&multipliers=8`, "div.figure"],
  [
    "a close-up",
    `/machine/curve25519?${FAST}&present=dark&mark=9000,show:close-up&slide=1`,
    "div.figure",
    { reducedMotion: "reduce" },
  ],
  ["the floor plan", "/multicore", ".floor"],
  ["the timeline", "/machine/curve25519?speed=4096&play=1&pin=mul.acc3&power=0", ".plot"],
];

for (const [name, route, frame, media = {}] of PICTURES) {
  test(`the painter draws what the page would: ${name}`, async ({ page, open }) => {
    await page.emulateMedia(media);
    await open(route);
    const [picture, easel] = [page.locator(frame), page.locator(`${frame} > .easel`)];
    await freeze(easel);
    await page.addStyleTag({ content: `${frame} :is(svg, canvas):not(.easel) { opacity: var(--own, 0) }` });
    const painted = await still(picture);
    await expect(easel).toBeVisible();

    await page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      document.body.style.setProperty("--own", "1");
    });
    await expect(easel).toBeHidden();
    expect(await difference(page, painted, await still(picture))).toBeLessThan(0.002);
  });
}

test("the page takes its picture back to be pointed at and read", async ({ page, open, bench }) => {
  await open(`/machine/curve25519?${FAST}`);
  const [sheet, easel] = [page.locator(".figure > svg"), page.locator(".figure > .easel")];
  await expect(easel).toBeVisible();
  await sheet.getByRole("button", { name: "Inspect: BRAM 2" }).click({ position: { x: 80, y: 8 } });
  await expect(bench.inspector.getByRole("combobox")).toHaveValue("bram2");
  await expect(easel).toBeVisible();

  await bench.button("Pause").click();
  await expect(easel).toBeHidden();
  await expect(page).not.toHaveURL(/play=1/);
  await expect(page).toHaveURL(new RegExp(`cycle=${await bench.cycle()}\\b`));
  const words = await sheet.textContent();
  await open(new URL(page.url()).hash.slice(1));
  await expect(sheet).toHaveText(words);
});

test("a sweep ends on the page's own picture of the cycle under the hand", async ({ page, open, bench }) => {
  await open("/machine/radix64");
  const [sheet, easel] = [page.locator(".figure > svg"), page.locator(".figure > .easel")];
  const { x, y } = await page.locator(".overview").boundingBox();
  await page.mouse.move(x + 100, y + 10);
  await page.mouse.down();
  let reach = 100;
  await expect(async () => {
    reach += 3;
    await page.mouse.move(x + reach, y + 10);
    expect(await easel.getAttribute("data-frames", { timeout: 100 })).not.toBeNull();
  }).toPass({ intervals: [20], timeout: 30_000 });
  await page.mouse.move(x + 900, y + 10, { steps: 5 });
  await page.mouse.up();
  await expect(easel).toBeHidden();
  await expect(page).toHaveURL(/cycle=7\d{4}\b/);
  await expect(async () => expect(page.url()).toMatch(new RegExp(`cycle=${await bench.cycle()}\\b`))).toPass();
  const words = await sheet.textContent();
  await open(new URL(page.url()).hash.slice(1));
  await expect(sheet).toHaveText(words);
});

test("a picture saved in fast playback is the page's own drawing, of a recent cycle", async ({ page, site }) => {
  await page.goto(`${site}embed.html#/schematic/curve25519?speed=1024&play=1&controls=scrub,save`);
  const keyBit = (text) => Number(/bit (\d+) of k/.exec(text)[1]);
  await expect(page.locator(".figure > .easel")).toBeVisible();
  const covered = keyBit(await page.locator(".figure > svg").textContent());
  await expect
    .poll(async () => Number((await page.getByRole("slider").inputValue()) / 254))
    .toBeGreaterThan(260 - covered);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save" }).click(),
  ]);
  const saved = await readFile(await download.path(), "utf8");
  expect(saved.includes("<image")).toBe(false);
  expect(keyBit(saved)).toBeLessThan(covered);
});

test("without its painter the page draws every frame itself", async ({ page, open }) => {
  await page.context().route("**/figure-subject*", (route) => route.abort());
  await open(`/machine/curve25519?${FAST}`);
  const bit = page.locator(".figure").getByText(/^bit \d+ of k$/);
  for (const _ of ["once", "again"]) await expect(bit).not.toHaveText(await bit.textContent());
  await expect(page.locator(".figure > .easel")).toBeHidden();
});
