import { example } from "../formulas.js";
import { expect, test } from "./fixtures.js";

/** Lets the test kill the engine's workers. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      if (!String(settings[0]).includes("painter")) window.workers.push(this);
    }
  };
}

/** Makes a worker's next calls into the engine end as a trap does. */
const trap = (worker) =>
  worker.evaluate(() => {
    const trapping = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    TextDecoder.prototype.decode = trapping;
    BigUint64Array.prototype.slice = trapping;
  });

test("the painter carries on with the engine that replaces a failed one", async ({ page, open }) => {
  await open("/machine/curve25519?v=1&speed=64&play=1");
  const easel = page.locator(".figure > .easel");
  const frames = async () => Number(await easel.getAttribute("data-frames"));
  await expect.poll(frames).toBeGreaterThan(0);
  await Promise.all([
    page.waitForEvent("worker"),
    trap(page.workers().find((worker) => !worker.url().includes("painter"))),
  ]);
  await expect.poll(frames).toBeGreaterThan((await frames()) + 5);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a failed worker is replaced with the view intact, but not for ever", async ({ page, open, bench }) => {
  const kill = () => page.evaluate(() => window.workers.forEach((worker) => void worker.terminate()));
  const started = () => page.evaluate(() => window.workers.length);
  const go = (route) => page.evaluate((hash) => Object.assign(location, { hash }), route);
  await page.addInitScript(watchWorkers);
  await open("/machine/curve25519?v=1&flip=mul.acc9:3@9212&cycle=9213&select=mul.acc9&pin=mul.acc9");
  const step = async (key, cycle) => {
    await page.keyboard.press(key);
    await bench.isAt(cycle);
  };
  const seen = await bench.inspector.innerText();

  for (const [turn, fail] of [
    kill,
    () => trap(page.workers().findLast((worker) => !worker.url().includes("painter"))),
  ].entries()) {
    await fail();
    await step("ArrowRight", 9214);
    await expect(bench.inspector).not.toHaveText(seen, { useInnerText: true });
    await step("ArrowLeft", 9213);
    await expect(bench.inspector).toHaveText(seen, { useInnerText: true });
    expect(await started()).toBe(2 + turn);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.context().route("**/*.wasm", (route) => route.fulfill({ status: 500 }));
  await kill();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("alert")).toContainText("The simulation engine is not running.");
  const given = await started();
  await page.keyboard.press("ArrowRight");
  await page.context().unroute("**/*.wasm");
  expect(await started()).toBe(given);
  await bench.button("Try again").click();
  await bench.isAt(9215);
  await expect(page.getByRole("region", { name: "Bit flips" })).toContainText("Bit 3 of mul.acc9");

  // An answer that waits for the whole engine's download comes after the next one, from the machine's own worker.
  const download = new Promise((resolve) => page.context().route("**/core*.wasm", resolve, { times: 1 }));
  await go(`/machine/curve25519?v=1&formula=${encodeURIComponent(example("x25519-step"))}`);
  const held = await download;
  await go("/machine/curve25519?v=1&schedule=best");
  await expect(bench.verdict).toContainText("77,105 cycles");
  const answered = page.evaluate(
    () =>
      new Promise((resolve) =>
        window.workers.at(-1).addEventListener("message", ({ data }) => data.value?.now && resolve()),
      ),
  );
  await held.continue();
  await answered;
  await step("ArrowRight", 1);
  await expect(bench.verdict).toContainText("77,105 cycles");

  await go("/multicore?v=1&cycle=100");
  await expect(page.locator(".chart").first()).toContainText("19.4 cores");
  await kill();
  await bench.button("Next division").click();
  await expect(page.getByRole("region", { name: "Inside the divider" })).toContainText("Job 1 · iteration 1");

  await go(`/schedule?v=1&formula=${encodeURIComponent("s = a * a; t = b * b")}&multipliers=2&mulCycles=10`);
  await expect(bench.verdict).toContainText("10 cycles, optimal");
  await kill();
  await page.getByRole("textbox", { name: "Formula" }).fill("s = a * a; t = s * s");
  await expect(bench.verdict).toContainText("20 cycles, optimal");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
