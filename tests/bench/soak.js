// Ten minutes of playback, during which the input changes 1,000 times, on each machine, side by side. Memory must stay flat.
import { readdirSync, readFileSync } from "node:fs";
import { PREFIX, SITE } from "../static-host.js";
import { visit, withSite } from "./browser.js";
import { RUNS } from "./inputs.js";
import { report } from "./report.js";
import { typeDigits } from "./response.js";

const MINUTES = Number(process.env.MINUTES ?? 10);
const CHANGES = Number(process.env.CHANGES ?? 1000);
const MACHINES = { curve25519: "mul.acc3", radix64: "mul.q", "parallel-memory": "mul1.q" };
/** How much each may grow after the warm-up. */
const SLACK = {
  "JS heap": [1, "MiB"],
  "DOM nodes": [0, ""],
  listeners: [0, ""],
  "worker’s WASM memory": [0, "MiB"],
  "painter’s JS heap": [1, "MiB"],
};

/** Put before each worker's script, because nothing else can reach its memory from outside. */
const SPY = `WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) { super(...parts); self.memory = this.exports.memory; }
};
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...parts) => {
    const made = await original(...parts);
    self.memory = (made.instance ?? made).exports.memory;
    return made;
  };
}`;

/** Playwright has no DevTools session for a worker, so its commands go through the page's. */
async function painterHeap(page) {
  const devtools = await page.context().newCDPSession(page);
  const attached = new Promise((resolve) =>
    devtools.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => targetInfo.url.includes("painter") && resolve(sessionId),
    ),
  );
  await devtools.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const sessionId = await attached;
  const ask = (method) =>
    new Promise((resolve) => {
      devtools
        .removeAllListeners("Target.receivedMessageFromTarget")
        .on("Target.receivedMessageFromTarget", ({ message }) => {
          const { id, result } = JSON.parse(message);
          if (id) resolve(result);
        });
      void devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
  for (let round = 0; round < 3; round++) await ask("HeapProfiler.collectGarbage");
  const { usedSize } = await ask("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

/** Always paused at the start, so that the same things are on screen. */
async function memoryOf(page, devtools) {
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Home");
  await page.waitForTimeout(2000);
  for (let round = 0; round < 3; round++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const engine = page.workers().find((worker) => !worker.url().includes("painter"));
  const wasm = await engine.evaluate(() => self.memory.buffer.byteLength);
  return [usedSize / 2 ** 20, nodes, jsEventListeners, wasm / 2 ** 20, (await painterHeap(page)) / 2 ** 20];
}

async function play(page, minutes) {
  for (const start = Date.now(); Date.now() - start < 60_000 * minutes; await page.waitForTimeout(2000))
    await page.evaluate(() =>
      [...document.querySelectorAll("button.play")].find((button) => button.textContent === "Play")?.click(),
    );
}

async function type(page, keys) {
  for await (const wait of typeDigits(page, keys)) if (wait === Infinity) throw new Error("A run was not verified");
}

async function soak(page, url) {
  const devtools = await page.context().newCDPSession(page);
  await visit(page, url);
  const samples = [];
  // A tenth to warm up, then the two halves.
  for (const share of [0.1, 0.5, 0.5]) {
    await Promise.all([play(page, share * MINUTES), type(page, share * CHANGES)]);
    samples.push(await memoryOf(page, devtools));
  }
  return samples;
}

export default () =>
  withSite(async ({ host, newPage }) => {
    for (const file of readdirSync(`${SITE}assets`).filter((name) => /worker.*\.js$/.test(name)))
      host.overrides[`${PREFIX}assets/${file}`] = SPY + readFileSync(`${SITE}assets/${file}`, "utf8");
    const soaks = Object.entries(MACHINES).map(async ([name, pin]) => [
      name,
      await soak(await newPage(), `${host.url}#${RUNS[name]}&speed=1024&window=0-4096&pin=${pin}`),
    ]);
    for (const [name, samples] of await Promise.all(soaks)) {
      Object.entries(SLACK).forEach(([measure, [most, unit]], index) => {
        const [before, halfway, after] = samples.map((sample) => +sample[index].toFixed(2));
        report(`${name}: growth of ${measure}`, after - before, unit, {
          most,
          detail: `${before} at first, ${halfway} halfway, ${after} at the end`,
        });
      });
    }
  });
