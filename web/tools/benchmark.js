// Measures the release game beside the floor five times, and prints each median. Run it through scripts/benchmark.

import { FRAMES } from "./benchmark/frames.js";
import { LOADING } from "./benchmark/loading.js";
import { MEMORY } from "./benchmark/memory.js";
import { median, results } from "./benchmark/visits.js";
import { WAITS } from "./benchmark/waits.js";

const only = process.argv.slice(3);
const RUNS = Number(process.env.RUNS ?? 5);
const MEASURES = { ...LOADING, ...FRAMES, ...WAITS, ...MEMORY };

/** @type {(values: number[]) => string} */
const summary = (values) => `${+median(values).toFixed(3)} (${+Math.min(...values).toFixed(3)} to ${+Math.max(...values).toFixed(3)})`;

for (const [name, measure] of Object.entries(MEASURES)) {
  if (only.length > 0 && !only.includes(name)) continue;
  // Memory does not depend on how busy the machine is, and these two take minutes.
  for (let run = 0; run < (["growth", "journey"].includes(name) ? 1 : RUNS); run++) await measure();
  for (const [title, runs] of results) {
    const ratios = runs.flatMap(({ game, other }) => (other === undefined ? [] : [game / other]));
    const beside = ratios.length > 0 ? `, beside ${summary(runs.map(({ other }) => other ?? NaN))}, ratio ${summary(ratios)}` : "";
    console.log(`${title}: ${summary(runs.map(({ game }) => game))}${beside}`);
  }
  results.clear();
}
