// The packages as a user gets them: packed, and installed outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { test } from 'node:test';
import seedlotLint from '@seedlot/secure/eslint';
import { Linter } from 'eslint';
import { inCheckout, scratch, seedlot } from './places.mjs';

const run = (program: string, words: string[], cwd = scratch) =>
  execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const node = (type: string, script: string) =>
  run(process.execPath, [`--input-type=${type}`, '-e', script]);
const addonOf = (name: string) =>
  join(
    scratch,
    `node_modules/@seedlot/${name}/prebuilds/${process.platform}-${process.arch}/seedlot.node`,
  );

run(
  'npm',
  ['pack', '--workspaces', '--ignore-scripts', '--pack-destination', scratch],
  inCheckout('node'),
);
const tarballs = readdirSync(scratch).map((file) => `./${file}`);
writeFileSync(join(scratch, 'package.json'), '{}');
run('npm', ['install', '--offline', '--no-audit', ...tarballs]);

test('both load as ES modules and as CommonJS', () => {
  const use =
    'console.log(String(new Rng(0).nextU64()), new Generator().below(1), typeof fair.dice)';
  const expected = '11091344671253066420 0 function';
  assert.equal(
    node(
      'module',
      `import { Rng } from '@seedlot/sim'; import { Generator, fair } from '@seedlot/secure'; ${use}`,
    ),
    expected,
  );
  assert.equal(
    node(
      'commonjs',
      `const { Rng } = require('@seedlot/sim'), { Generator, fair } = require('@seedlot/secure'); ${use}`,
    ),
    expected,
  );
});

test('workers deal into one journal, and one can be ended in mid-commit', () => {
  writeFileSync(
    join(scratch, 'worker.mjs'),
    `import { parentPort, threadId } from 'node:worker_threads';
     import { Rng } from '@seedlot/sim';
     import { Dealer, defineGame } from '@seedlot/secure';
     const game = defineGame({ name: 'g', version: '1', play: (s) => ({ outcome: s.float(), win: 0 }) });
     const dealer = await Dealer.open('shared.db');
     for (let i = 0; ; i++) {
       await dealer.play(game, { id: threadId + '-' + i, stake: 1 });
       if (i === 9) parentPort.postMessage(String(new Rng(0).nextU64()));
     }`,
  );
  const printed = node(
    'commonjs',
    `const { Worker } = require('node:worker_threads');
     for (let i = 0; i < 3; i++) {
       const worker = new Worker('./worker.mjs', { execArgv: [] });
       worker.on('message', (word) => (console.log(word), worker.terminate()));
     }`,
  );
  assert.deepEqual(printed.split('\n'), Array(3).fill('11091344671253066420'));
  const { rounds } = JSON.parse(seedlot('verify', join(scratch, 'shared.db'), '--json')) as {
    rounds: number;
  };
  assert.ok(rounds >= 30);
});

test("the secure addon works beside node:crypto, and loads no library of the system's", () => {
  const printed = node(
    'commonjs',
    `const hash = () => require('node:crypto').createHash('sha256').update('abc').digest('hex');
     const libraries = () => process.report.getReport().sharedObjects;
     const [before, loaded] = [hash(), libraries()];
     const ours = require('@seedlot/secure').fair.commitmentOf('abc');
     require('@seedlot/sim');
     const added = libraries().filter((file) => !loaded.includes(file) && !file.includes('@seedlot'));
     console.log(JSON.stringify([before, ours, hash(), added]));`,
  );
  const abc = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'; // FIPS 180-2
  assert.deepEqual(JSON.parse(printed), [abc, abc, abc, []]);
});

test('both hold the notices of what is compiled in and of the libraries beside the addon', () => {
  for (const name of ['sim', 'secure']) {
    const beside = readdirSync(dirname(addonOf(name))).flatMap(
      (file) => /^lib(\w+)/.exec(file)?.[1] ?? [],
    );
    const notices = readdirSync(join(scratch, `node_modules/@seedlot/${name}/licenses`)).map(
      (file) => parse(file).name,
    );
    for (const library of [
      'boost',
      'highway',
      'nlohmann-json',
      'node-addon-api',
      'utfcpp',
      ...beside,
    ])
      assert.ok(notices.includes(library), `@seedlot/${name} has no notice of ${library}`);
  }
});

test('only the simulation addon holds a simulation engine', () => {
  seedlot('isolation', addonOf('secure'));
  assert.throws(() => run('seedlot', ['isolation', addonOf('sim')]), { status: 1 });
});

test('a platform without an addon is told how to build one', () => {
  renameSync(addonOf('sim'), join(scratch, 'elsewhere'));
  assert.throws(() => node('commonjs', "require('@seedlot/sim')"), /no addon for .*SEEDLOT_NODE/);
});

test('the ESLint rule bans @seedlot/sim and Math.random', () => {
  const problems = (code: string) =>
    new Linter().verify(code, seedlotLint.production).map(({ messageId }) => messageId);
  for (const code of [
    "import { Rng } from '@seedlot/sim'",
    "export * from '@seedlot/sim'",
    "import('@seedlot/sim')",
    "require('@seedlot/sim/x')",
  ]) {
    assert.deepEqual(problems(code), ['sim'], code);
  }
  for (const code of ['Math.random()', "f(globalThis.Math['random'])", 'const { random } = Math']) {
    assert.deepEqual(problems(code), ['math'], code);
  }
  assert.deepEqual(problems("import '@seedlot/secure'; Math.floor(deck.random)"), []);
});
