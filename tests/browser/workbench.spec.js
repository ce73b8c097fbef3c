import { readFileSync } from "node:fs";
import { x25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/curves/utils.js";
import { loadEngine } from "ladderscope";
import { seededHex } from "../seeded.js";
import { expect, test } from "./fixtures.js";

const BENCH = "/machine/curve25519";
const FIRST_VECTOR = {
  scalar: "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
  point: "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
};
const reference = (await loadEngine()).simulate({ machine: "curve25519", ...FIRST_VECTOR });
const windowIn = (page) => /window=(\d+)-(\d+)/.exec(page.url())?.slice(1).map(Number);

test("a typed point is multiplied, and noble-curves confirms it", async ({ page, open, bench }) => {
  await open(BENCH);
  const [k, u] = [seededHex("typed k"), seededHex("typed u")];
  await page.getByLabel("Scalar k").fill(k.toUpperCase().match(/../g).join(":"));
  await page.getByLabel("Point u").fill(u);
  await expect(bench.result).toHaveText(bytesToHex(x25519.scalarMult(hexToBytes(k), hexToBytes(u))));
  await expect(bench.verdict).toHaveText(/matches noble-curves.*79,400 cycles simulated/);
  await expect(page.locator(".numbers")).toContainText(k);
});

test("examples, random inputs and the best schedule", async ({ page, open, bench }) => {
  await open(BENCH);
  await page.getByLabel("Example").selectOption("A point of low order");
  await expect(bench.result).toHaveText("00".repeat(32));
  await expect(page.getByText("noble-curves refuses such a u")).toBeVisible();
  await bench.button("Random").click();
  await expect(bench.result).not.toHaveText("00".repeat(32));
  await page.getByLabel("Schedule").selectOption("best");
  await expect(bench.verdict).toHaveText(/matches noble-curves.*77,105 cycles simulated · 79,400 in the paper/);
  await expect(page.getByRole("row", { name: /^Ladder/ })).toContainText("−2,295");
});

test("bad input gets a message beside its field, and the last good run stays", async ({ page, open, bench }) => {
  await open(`${BENCH}?v=1&cycle=500`);
  await page.getByLabel("Scalar k").fill("<b>xyz</b>");
  await page.getByLabel("Point u").fill("abc");
  await expect(page.getByLabel("Scalar k")).toHaveAccessibleDescription(/“<” is not a hex digit/);
  await expect(page.getByLabel("Point u")).toHaveAccessibleDescription(/Needs 64 hex digits.*has 3/);
  await expect(page.getByLabel("Scalar k")).toHaveValue("<b>xyz</b>");
  await expect(bench.result).toHaveText(reference.result);
  await bench.button("Forward one cycle").click();
  await bench.isAt(501);
  await bench.clock.fill("80000");
  await bench.clock.press("Enter");
  await expect(bench.clock).toHaveAccessibleDescription("Enter a whole number from 0 to 79,400.");
});

test("the sentence, the formula and the schematic tell of the same cycle", async ({ page, open, bench }) => {
  await open(`${BENCH}?v=1&cycle=9212`);
  await expect(bench.sentence).toHaveText(
    "The DSP row multiplies limb 5 of D by all 15 limbs of A while the carry of B × B ripples through limb 5. The adder waits: E needs BB, ready in 23 cycles.",
  );
  await expect(page.locator(".formula [data-state=running]")).toHaveText([/BB= B × B33\/55/, /DA= D × A16\/55/]);
  const cells = async (selector) =>
    (await page.locator(`.stage .product-grid ${selector}`).getAttribute("d")).split("M").length - 1;
  expect([await cells(".current [data-tone=wrap]"), await cells(".current :not([data-tone])")]).toEqual([5, 10]);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => cells(".current [data-tone=wrap]")).toBe(6);
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".stage .cargo")).toHaveText(["C·1", "B·1"]);

  await page.locator(".sentence .value", { hasText: /^BB$/ }).hover();
  await expect(page.locator(".formula [data-marked]")).toHaveCount(3);
  await expect(page.locator(".stage [data-marked]")).toHaveText("BB");
});

test("keys step by cycle, operation and key bit, in both directions", async ({ page, open, bench }) => {
  await open(BENCH);
  const steps = [
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 11],
    ["Shift+ArrowRight", 17],
    [".", 18],
    ["]", 255],
    ["]", 509],
    ["[", 255],
    ["Shift+ArrowLeft", 200],
    [",", 199],
    ["End", 79_400],
    ["[", 64_771],
    ["Home", 0],
  ];
  for (const [key, cycle] of steps) {
    await page.keyboard.press(key);
    await bench.isAt(cycle);
  }
  await page.keyboard.press("g");
  await page.keyboard.type("9,210\n");
  await bench.isAt(9210);
  await page.getByRole("radio", { name: "key bit" }).check();
  await bench.button("Forward one key bit").click();
  await bench.isAt(37 * 254 + 1);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Step by key bit");
});

test("play runs to the end and stops; pause holds the cycle", async ({ page, open, bench }) => {
  await open(BENCH);
  await page.keyboard.press("Space");
  await expect.poll(bench.cycle).toBeGreaterThan(1);
  await bench.button("Pause").click();
  await expect(page).not.toHaveURL(/play=1/);
  await bench.isAt(Number(/cycle=(\d+)/.exec(page.url())[1]));
  await page.getByLabel("Speed").selectOption("25000");
  await bench.button("Play").click();
  await expect(bench.sentence).toContainText("the core halts", { timeout: 25_000 });
  await expect(bench.button("Play")).toBeVisible();
  await bench.isAt(79_400);
});

test("the timeline zooms from the whole run to single cycles, seeks, and explains idle cycles", async ({
  page,
  open,
  bench,
}) => {
  await open(`${BENCH}?v=1&cycle=9212`);
  const lanes = page.locator(".lanes canvas");
  const { width } = await lanes.boundingBox();
  await lanes.hover({ position: { x: (67.5 / 254) * width, y: 28 } });
  await expect(page.locator(".tip")).toHaveText("Idle in cycle 9,212: E needs BB, ready in 23 cycles");
  await bench.button("run").click();
  await expect.poll(() => windowIn(page)).toEqual([0, 79_400]);
  await lanes.hover({ position: { x: width / 2, y: 60 } });
  for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -400);
  await expect.poll(() => windowIn(page)[1] - windowIn(page)[0]).toBe(8);
  await lanes.click({ position: { x: width / 2, y: 60 } });
  await expect.poll(async () => Math.abs((await bench.cycle()) - 39_700)).toBeLessThan(80);
  await page.locator(".inputs input").first().focus();
  await page.locator(".overview canvas[role=img]").click({ position: { x: width * 0.9, y: 10 } });
  await expect(page.locator(".inputs input").first()).not.toBeFocused();
  await expect(page.locator(".formula h2")).toContainText("Inversion");
});

test("the inspector shows a memory word in each base, its lineage, and its next change", async ({
  page,
  open,
  bench,
}) => {
  await open(`${BENCH}?v=1&cycle=9212`);
  const row = page.locator('[data-signal="bram2.slot4"]');
  const { width } = await row.boundingBox();
  await row.click({ position: { x: (width * 3.5) / 8, y: 5 } });
  const word = reference.valueAt("bram2.slot4.3", 9212);
  const shown = async () => (await bench.inspector.locator("output").innerText()).replaceAll(/\s/g, "");
  await expect.poll(shown).toBe(`0x${word.toString(16).padStart(9, "0")}`);
  await page.getByRole("radio", { name: "decimal" }).check();
  await expect.poll(shown).toBe(word.toString());
  await page.getByRole("radio", { name: "binary" }).check();
  await expect.poll(shown).toBe(word.toString(2).padStart(34, "0"));
  await page.getByRole("radio", { name: "limbs" }).check();
  await expect(bench.inspector.locator(".limbs li")).toHaveText(
    [word & 0x1ffffn, word >> 17n].map((limb, index) => index + limb.toString(16).padStart(5, "0")),
  );
  await expect(bench.inspector.locator(".lineage button")).toHaveText([
    /AA = A × A.*9,209/,
    /x₂ = AA × BB/,
    /E = AA − BB/,
    /F = AA \+ aE/,
  ]);

  await page.keyboard.press("u");
  await bench.isAt(reference.nextChange("bram2.slot4.3", 9212));
  await page.keyboard.press("Shift+U");
  await bench.isAt(9205);
  const picture = () =>
    page.locator(".lanes canvas").evaluate((canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, canvas.height - 40, 200, 12)
        .data.some(Boolean),
    );
  await page.keyboard.press("w");
  await expect(bench.button("Unpin bram2.slot4.3")).toBeVisible();
  await expect.poll(picture).toBe(true);
});

test("every block and signal can be inspected", async ({ page, open, bench }) => {
  await open(`${BENCH}?v=1&cycle=9216`);
  await page.getByRole("button", { name: "Inspect: Modular adder" }).press("Enter");
  await expect(bench.inspector).toContainText("Adder waits: E needs BB");
  const picker = page.getByLabel("Block or signal to inspect");
  for (const { name, meaning } of reference.signals) {
    await picker.selectOption(name);
    await expect(bench.inspector.locator(".about")).toContainText(meaning.split("^")[0]);
  }
});

test("a flipped bit spoils the result, the first wrong operation is named, and Back undoes it", async ({
  page,
  open,
  bench,
}) => {
  await open(`${BENCH}?v=1&cycle=9212`);
  await page.locator('.accumulator[data-select="mul.acc9"]').click();
  await page.keyboard.press("f");
  await page.keyboard.type("3\n");
  await expect(bench.verdict).toContainText("differs from noble-curves");
  const finding = page.getByRole("region", { name: "Bit flips" });
  await expect(finding).toContainText("The first operation to go wrong is DA = D × A (ladder step 37 of 255)");
  await finding.getByRole("button", { name: "cycle 9,251" }).click();
  await expect(bench.inspector).toContainText("Holds DA");
  await page.goBack();
  await bench.isAt(9212);
  await page.goBack();
  await expect(bench.verdict).toContainText("matches noble-curves");
});

test("a fault that derails the controller ends with a stated outcome", async ({ page, open, bench }) => {
  await open(`${BENCH}?v=1&flip=ctl.pc:12@76000&cycle=76000`);
  await expect(bench.verdict).toContainText("No result");
  await expect(bench.sentence).toContainText("points outside the programs");
  await page.getByRole("button", { name: "Undo the flip" }).click();
  await expect(bench.result).toHaveText(reference.result);
});

test("the whole view survives a reload", async ({ page, open, bench }) => {
  await open(`${BENCH}?v=1&cycle=9212&select=mul.acc9`);
  await bench.button("Random").click();
  await expect(bench.result).not.toHaveText(reference.result);
  for (const key of ["w", ">", "3", "."]) await page.keyboard.press(key);
  await page.getByRole("radio", { name: "binary" }).check();
  await expect.poll(() => windowIn(page)?.reduce((from, to) => to - from)).toBe(40);
  await expect(page).toHaveURL(/cycle=9213&select=mul.acc9&pin=mul.acc9&window=.*&speed=8&base=binary/);
  const [url, text] = [page.url(), await page.locator("main").innerText()];
  await page.reload();
  await page.locator("html[data-ready]").waitFor();
  await bench.isAt(9213);
  expect([page.url(), await page.locator("main").innerText()]).toEqual([url, text]);
});

test("a range of cycles is saved as a VCD file", async ({ page, open }) => {
  await open(`${BENCH}?v=1&cycle=300`);
  await page.keyboard.press("e");
  await page.getByRole("radio", { name: "Every signal" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(await reference.vcd(254, 508).text());
});

test("a control that was clicked gives the keys back", async ({ page, open, bench }) => {
  await open(BENCH);
  await page.getByRole("radio", { name: "key bit" }).click();
  await expect(page.locator(":focus")).toHaveCount(0);
  for (const cycle of [1, 255]) {
    await page.keyboard.press("ArrowRight");
    await bench.isAt(cycle);
  }
});

test("a setting applies to the last good inputs while a field is wrong", async ({ page, open, bench }) => {
  await open(BENCH);
  await page.getByLabel("Scalar k").fill("12");
  await page.getByLabel("Schedule").selectOption("best");
  await expect(bench.verdict).toContainText("77,105");
  await expect(page.getByLabel("Scalar k")).toHaveValue("12");
  await expect(page.getByLabel("Scalar k")).toHaveAccessibleDescription(/Needs 64 hex digits/);
});

test("a write that falls due just as Back is pressed leaves the earlier view alone", async ({ page, open, bench }) => {
  await open("/machine/curve25519?v=1&cycle=300");
  await page.keyboard.press("End");
  await bench.isAt(79_400);
  await page.evaluate(async () => {
    // A step writes at once after a rest. It comes between the change of address and `hashchange`.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const step = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ",", bubbles: true }));
    addEventListener("popstate", step, { once: true });
    history.back();
  });
  await bench.isAt(300);
});
