import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { violations } from "../access.js";
import { randomFormula } from "../formulas.js";
import { test as base, expect } from "./fixtures.js";

const test = base.extend({
  lab: async ({ page, bench }, use) => {
    await use({
      ...bench,
      editor: page.getByRole("textbox", { name: "Formula" }),
      bar: (equation) => page.getByRole("button", { name: new RegExp(`^${equation}`) }),
      measure: (name) => page.getByRole("row", { name }).getByRole("cell"),
      show: (pane) => page.getByRole("radio", { name: pane }).check(),
    });
  },
});

const route = (formula, more = "") => `/schedule?v=1&formula=${encodeURIComponent(formula)}&${more}`;
const SMALL = route("s = a * a\nu = s * b\nt = b * b", "multipliers=2&mulCycles=10&addCycles=2");

test("the exact search beats the paper, and the work survives a reload and a visit elsewhere", async ({
  page,
  open,
  lab,
}) => {
  await open("/schedule");
  await expect(lab.verdict).toContainText("above the optimum of 3,072");
  await lab.button("Keep as overlay").click();
  await lab.button("Solve").click();
  await page.getByText("Exact search took").waitFor();
  await expect(lab.verdict).toContainText(/3,072 cycles, optimal.*beats the paper's 3,195/);
  await expect(lab.measure("Cycles")).toHaveText(["5,874", "3,072"]);
  await page.reload();
  await expect(lab.measure("Cycles")).toHaveText(["5,874", "3,072"]);
  await open("/schedule");
  await lab.button("Swap").click();
  await expect(lab.measure("Cycles")).toHaveText(["3,072", "5,874"]);

  await open(SMALL);
  await lab.button("Undo").click();
  await expect(lab.measure("Cycles")).toHaveText(["3,072", "5,874"]);
});

test("a reload in a burst of changes keeps the last of them", async ({ page, open, lab }) => {
  await open(`${SMALL}&starts=0,10,20`);
  await lab.bar("t =").focus();
  for (let press = 0; press < 30; press++) await page.keyboard.press("Shift+ArrowRight");
  await expect(lab.measure("Cycles")).toHaveText("60");
  await page.reload();
  await expect(lab.measure("Cycles")).toHaveText("60");
  await expect(page).toHaveURL(/starts=0,10,50/);
});

test("a drag is explained while it lasts, and can be undone and redone", async ({ page, open, lab }) => {
  await open(`${SMALL}&starts=0,10,20`);
  const [moving, first] = await Promise.all([lab.bar("t =").boundingBox(), lab.bar("s =").boundingBox()]);
  await page.mouse.move(moving.x + 20, moving.y + 10);
  await page.mouse.down();
  await page.mouse.move(first.x + 23, first.y + 10, { steps: 4 });
  await expect(lab.sentence).toContainText(
    "t = b × b cannot start at cycle 0: it needs multiplier 1 while s = a × a has it.",
  );
  await expect(lab.verdict).toContainText("not legal");
  await page.mouse.move(first.x + 23, first.y + first.height + 15);
  await page.mouse.up();
  await expect(lab.verdict).toContainText("20 cycles, optimal");
  await page.keyboard.press("Control+z");
  await expect(lab.verdict).toContainText("30 cycles");
  await lab.button("Redo").click();
  await expect(lab.verdict).toContainText("20 cycles, optimal");
});

test("a bar keeps up with the hand that drags it, and glides when anything else moves it", async ({
  page,
  open,
  lab,
}) => {
  await open(`${SMALL}&starts=0,10,20`);
  const bar = lab.bar("t =");
  const glides = await bar.evaluateHandle((element) => {
    const properties = [];
    element.addEventListener("transitionrun", ({ propertyName }) => properties.push(propertyName));
    return properties;
  });
  await bar.hover();
  const { x, y, width, height } = await bar.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 1.5 * height + 5, { steps: 4 });
  await expect(page.getByLabel("Its multiplier")).toHaveValue("1");
  await page.mouse.up();
  await expect(lab.button("Undo")).toBeEnabled();
  expect(await glides.jsonValue()).toEqual([]);
  await lab.button("Undo").click();
  await expect.poll(() => glides.jsonValue()).toContain("top");
});

test("the keyboard breaks a dependency, meets a missing copy and mends it", async ({ page, open, lab }) => {
  await open(`${SMALL}&memory=distributed&starts=0,10,0&units=001`);
  await lab.bar("s =").focus();
  await page.keyboard.press("n");
  await expect(lab.bar("u =")).toBeFocused();
  await expect(page.locator(".editor .selected")).toHaveText("u = s * b");
  await expect(page.locator(".flow-graph [data-selected]")).toContainText("s × b");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(lab.sentence).toContainText("it needs s, which is not ready until cycle 10");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(lab.sentence).toContainText("s lies only in the bank of multiplier 1");
  await lab.button("Copy s").click();
  await expect(lab.sentence).toContainText("it needs the copy of s, which is not ready until cycle 12");
  await lab.button("Mend it").click();
  await expect(lab.measure("Cycles")).toHaveText("22");
  await lab.button("Minimise copies").click();
  await expect(lab.measure("Copies")).toHaveText("0");
});

test("bad input is named beside its field and loses nothing", async ({ page, open, lab }) => {
  await open(`${SMALL}&starts=0,10,33`);
  await lab.editor.press("Control+End");
  await page.keyboard.type(" <b>");
  await expect(page.getByRole("alert")).toContainText("Line 3, column 11: “<” has no meaning");
  await expect(page.locator(".editor .fault")).toHaveText("<");
  await page.reload();
  await expect(lab.editor).toContainText("t = b * b <b>");
  await lab.editor.press("Control+End");
  for (const _ of " <b>") await page.keyboard.press("Backspace");
  await expect(lab.verdict).toContainText("43 cycles");

  await page.getByLabel("Issue interval").fill("11");
  await expect(page.getByRole("alert")).toContainText("from 1 to 10");
  await page.getByLabel("Issue interval").fill("");
  await expect(lab.verdict).toContainText("43 cycles");
  await open("/schedule?v=7");
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await expect(lab.verdict).toContainText("43 cycles");
});

test("a long search shows its progress, and Stop keeps its best", async ({ page, open, lab }) => {
  await open(route(randomFormula(120, 12, 1), "multipliers=3&mulCycles=30&addCycles=4&memory=central&seconds=600"));
  await lab.button("Solve").click();
  await expect(page.locator(".solver-report")).toContainText(/So far .* lower bound/);
  await lab.button("Stop").click();
  const [cycles] = /[\d,]+ cycles/.exec(await page.getByText("stopped after").innerText());
  await expect(lab.verdict.locator("strong")).toHaveText(cycles);
  await expect(page).toHaveURL(/starts=/);
});

test("the solvers are compared, and the genetic one is replayed", async ({ page, open, lab }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("/schedule");
  await lab.show("compare solvers");
  await lab.button("2,474 cycles: Exact search on 5 multipliers").click();
  await expect(lab.verdict).toContainText("2,474 cycles, optimal");
  await expect(page.locator(".scatter .mark:not([data-solver=paper])")).toHaveCount(25);

  await lab.show("evolution");
  await lab.button("Run the genetic algorithm").click();
  await expect(page.getByRole("list", { name: "Genes" }).getByRole("listitem")).toHaveCount(33);
  const fastest = async () => Number((await page.locator(".stepper strong").innerText()).replace(/\D/g, ""));
  const first = await fastest();
  await page.getByRole("slider").press("End");
  expect(await fastest()).toBeLessThan(first);
  await lab.button("Faster individual").click();
  await lab.button("Load").click();
  await expect(lab.measure("Cycles")).toHaveText((await fastest()).toLocaleString("en"));
});

test("a schedule runs on a machine, and a better step runs in the workbench", async ({ page, open, lab }) => {
  await open("/schedule?example=jacobian-double");
  await lab.show("run it");
  await lab.button("Run on the Curve25519 core").click();
  const runs = page.getByRole("region", { name: "Runs" });
  await expect(runs).toContainText("Every result matches noble-curves");
  await lab.button("Load its step").click();
  await expect(lab.verdict).toContainText("the machine's own takes 254");
  await lab.button("Solve").click();
  await expect(runs).toContainText(/whole multiplication matches.*77,105 cycles, 2,295 fewer.*79,400/);
  await page.getByRole("link", { name: "Open in the workbench" }).click();
  await expect(lab.verdict).toContainText(/matches.*77,105/);
});

test("a schedule for four multipliers gains its copies on the parallel-memory machine, and runs", async ({
  page,
  open,
  lab,
}) => {
  await open("/schedule");
  await lab.button("Solve").click();
  await page.getByText("Exact search took").waitFor();
  await lab.show("run it");
  await lab.button("Run on the Parallel-memory engine").click();
  await expect(page.getByRole("region", { name: "Runs" })).toContainText(
    /Every result matches.*whole multiplication matches/,
  );
  await expect(lab.bar("R5 = copy of R5")).toBeVisible();
  const cycles = await lab.measure("Cycles").innerText();
  await page.getByRole("link", { name: "Open in the workbench" }).click();
  await expect(lab.verdict).toContainText("matches");
  await page.getByRole("link", { name: "Your step" }).click();
  await expect(lab.measure("Cycles")).toHaveText(cycles);
});

test("work is saved to a file and opened again", async ({ page, open, lab }) => {
  await open("/schedule");
  const picker = page.locator("input[type=file]");
  const buffer = Buffer.from(`\ufeff${readFileSync("tests/fixtures/schedule-v1.json", "utf8")}`, "utf16le");
  await picker.setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
  await expect(lab.verdict).toContainText("24 cycles, optimal");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Save").click()]);
  const parse = (file) => JSON.parse(readFileSync(file, "utf8"));
  expect(parse(await download.path())).toEqual(parse("tests/fixtures/schedule-v1.json"));
  await picker.setInputFiles("package.json");
  await expect(page.getByRole("alert")).toContainText("package.json was not opened");
  await expect(lab.verdict).toContainText("24 cycles, optimal");
});

test("the lab works from the single file", async ({ page, lab }) => {
  await page.goto(`${pathToFileURL("dist/ladderscope.html")}#/schedule?multipliers=5`);
  await lab.button("Solve").click();
  await expect(lab.verdict).toContainText("2,474 cycles, optimal");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`no axe violations and no sideways scroll: ${colorScheme}, ${width} wide`, async ({ page, open, lab }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 900 });
    const audit = async () => {
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await open(`${SMALL}&memory=distributed&starts=0,10,0&units=011&solver=genetic&other.multipliers=1`);
    await lab.bar("u =").click();
    await audit();
    await lab.button("Solve").click();
    await page.getByRole("slider").waitFor();
    await audit();
    await lab.show("compare solvers");
    await page.getByRole("button", { name: /Exact search on 5/ }).waitFor();
    await audit();
    await page.getByLabel("Hardware").selectOption("curve25519");
    await lab.show("run it");
    await page.getByRole("region", { name: "Runs" }).waitFor();
    await audit();
  });
}
