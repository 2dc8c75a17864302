// The examples of the manual, run in a scratch folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inCheckout, scratch } from './places.mjs';

symlinkSync(inCheckout('examples'), join(scratch, 'examples'));
symlinkSync(inCheckout('node/node_modules'), join(scratch, 'node_modules'));

function blocksIn(language: string): string[] {
  const page = readFileSync(inCheckout('docs/node.md'), 'utf8');
  const blocks = [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))];
  assert.ok(blocks.length > 0);
  return blocks.map(([, code]) => code);
}

function run(program: string, ...words: string[]): void {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: scratch, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('each JavaScript example runs', () => {
  for (const code of blocksIn('js')) run(process.execPath, '--input-type=module', '-e', code);
});

test('the TypeScript examples, as one module, compile and run', () => {
  writeFileSync(join(scratch, 'page.mts'), blocksIn('ts').join('\n'));
  const settings = { extends: inCheckout('node/tsconfig.base.json'), files: ['page.mts'] };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify(settings));
  run('tsc');
  run(process.execPath, 'page.mjs');
});
