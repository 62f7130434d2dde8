// Our speed beside goita-core's, taking turns in one run: node speed.mjs PATH/TO/speed
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROUNDS = 7;
const SECONDS = "1";
const [speed] = process.argv.slice(2);
const peer = fileURLToPath(new URL("goita-core.mjs", import.meta.url));

/** @typedef {{deals_per_second: number, moves_per_second: number}} Rate */
/** @type {(program: string, what: string) => Rate} */
const run = (program, what) =>
  JSON.parse(execFileSync(program, [what, SECONDS], { encoding: "utf8" }));

const rounds = Array.from({ length: ROUNDS }, () => ({
  peer: run(process.execPath, peer),
  calls: run(speed, "goita"),
  bulk: run(speed, "goita-bulk"),
  yose: run(speed, "yose"),
}));

/** @type {(label: string, figure: (round: (typeof rounds)[0]) => number) => void} */
function report(label, figure) {
  const sorted = rounds.map(figure).sort((a, b) => a - b);
  const [low, median, high] = [0, (ROUNDS - 1) / 2, ROUNDS - 1].map((index) =>
    sorted[index].toLocaleString("en", { maximumSignificantDigits: 3 }),
  );
  console.log(`${label.padEnd(40)}${median.padStart(12)}  (${low} to ${high})`);
}

report("goita-core, deals a second", (r) => r.peer.deals_per_second);
report("Goita by public calls, deals a second", (r) => r.calls.deals_per_second);
report("  times goita-core", (r) => r.calls.deals_per_second / r.peer.deals_per_second);
report("Goita in bulk, deals a second", (r) => r.bulk.deals_per_second);
report("  times goita-core", (r) => r.bulk.deals_per_second / r.peer.deals_per_second);
report("Goita by public calls, moves a second", (r) => r.calls.moves_per_second);
report("Yose by public calls, moves a second", (r) => r.yose.moves_per_second);
report("  times Goita", (r) => r.yose.moves_per_second / r.calls.moves_per_second);
