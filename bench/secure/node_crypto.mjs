// Node's crypto.randomInt on the work of bench_secure. Run: node bench/secure/node_crypto.mjs
import { randomInt } from 'node:crypto';

const draws = 2_000_000;
let best = Infinity;
let sum = 0;
for (let run = 0; run < 7; run++) {
  const start = process.hrtime.bigint();
  for (let i = 0; i < draws; i++) sum += randomInt(1000);
  best = Math.min(best, Number(process.hrtime.bigint() - start) / draws);
}
console.log(`crypto.randomInt(1000): ${best.toFixed(1)} ns (mean ${(sum / draws / 7).toFixed(1)})`);
console.log(`40 of them, with no replay: ${(40 * best).toFixed(0)} ns`);
