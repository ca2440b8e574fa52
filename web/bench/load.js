// Loads the server with easy and hard requests at once.
//
// JAULA=../target/release/jaula node bench/load.js DAILY.jsonl HARD.jsonl

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../tests/support.js";
import { readSet, summary } from "./common.js";

const [CLIENTS, HARD_CLIENTS, SECONDS] = [50, 10, 60];
const [daily, hard] = process.argv.slice(2).map(readSet);

async function load({ url, pid }) {
  const [end, results, memory] = [performance.now() + SECONDS * 1000, new Map(), []];
  async function client(_, number) {
    const [name, set] = number < HARD_CLIENTS ? ["hard", hard] : ["daily", daily];
    const routes = ["solve", "candidates", "check", "grade", "hint", "explain"];
    for (let turn = number; performance.now() < end; turn += 1) {
      const [start, body] = [performance.now(), JSON.stringify({ puzzle: set[(turn * 7) % set.length] })];
      const response = await fetch(`${url}api/${routes[turn % routes.length]}`, { method: "POST", body });
      await response.arrayBuffer();
      const key = `${name} ${response.status}`;
      results
        .set(key, results.get(key) ?? [])
        .get(key)
        .push(performance.now() - start);
      if (response.status === 503) await sleep(1000 * response.headers.get("retry-after"));
    }
  }
  async function watchMemory() {
    while (performance.now() < end) {
      await sleep(10_000);
      memory.push(Math.round(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024));
    }
  }
  await Promise.all([watchMemory(), ...Array.from({ length: CLIENTS }, client)]);
  for (const [key, times] of [...results].sort()) console.log(`${key}: ${summary(times)}`);
  console.log(`memory every 10 s, in MB: ${memory.join(" ")}`);
}

const server = await startServer();
try {
  await load(server);
} finally {
  await server.stop();
}
