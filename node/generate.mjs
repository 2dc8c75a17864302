// Writes the methods and parameter types of the distributions in an addon's catalog.
// Usage: node generate.mjs ADDON [--check]    --check only compares.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { argv } from 'node:process';
import { format, resolveConfig } from 'prettier';

const spelledOut = { LO: 'low', HI: 'high', COV: 'covariance' };
/** The parameters that also take bigints. */
const widerTypes = { int: 'number | bigint', discrete: 'Weights' };
/** Their methods are in draws.ts, with types of their own. */
const byHand = ['int', 'bernoulli'];

const { catalog } = createRequire(import.meta.url)(argv[2]);
const entries = catalog().map(({ name: dashed, summary, parameters, vector }) => {
  const name = dashed.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const nameOf = (each) =>
    (spelledOut[each.name] ?? each.name.toLowerCase()) + (each.list ? 's' : '');
  const typeOf = (each) => widerTypes[name] ?? (each.list ? 'Reals' : 'number');
  const prose = parameters.reduce(
    (text, each) => text.replace(new RegExp(`\\b${each.name}\\b`, 'g'), `\`${nameOf(each)}\``),
    summary,
  );
  return {
    name,
    comment: `/** ${prose.replace(/^[a-z](?! to the)/, (first) => first.toUpperCase())}. */\n`,
    names: parameters.map(nameOf),
    typed: parameters.map((each) => `${nameOf(each)}${each.optional ? '?' : ''}: ${typeOf(each)}`),
    method: !vector && !parameters.some((each) => each.list) && !byHand.includes(name),
  };
});
const lines = (method, write) =>
  entries
    .filter((entry) => entry.method === method)
    .map(write)
    .join('\n');

const files = {
  'shared/parameters.ts': `
    /** Numbers, or bigints for picks that are exact by rejection. */
    export type Weights = readonly number[] | Float64Array | readonly bigint[] | BigUint64Array;
    export type Reals = readonly number[] | Float64Array;

    /** The distributions that a source draws from by a method. A whole number past 2^53 is rounded. */
    export interface ScalarDraws {
      ${lines(true, ({ comment, name, typed }) => `${comment}${name}(${typed}): number;`)}
    }

    /** The parameters of every distribution, by its name. */
    export type DistributionParameters = {
      [Name in keyof ScalarDraws]: Parameters<ScalarDraws[Name]>;
    } & {
      ${lines(false, ({ comment, name, typed }) => `${comment}${name}: [${typed}];`)}
    };`,
  'shared/scalars.ts': `
    import { addon } from './addon';
    import { MethodLaw } from './law';
    import type { ScalarDraws } from './parameters';
    import { Words } from './words';

    ${lines(true, ({ name }) => `const ${name} = new MethodLaw('${name}');`)}

    export class Scalars extends Words implements ScalarDraws {
      protected drawBy(law: MethodLaw, a: unknown, b?: unknown, c?: unknown, d?: unknown): number {
        if (law.serves(a, b, c, d)) return this.drawLaw(law);
        return addon.drawOnce(this.blockForFew(), law.entry, a, b, c, d);
      }

      ${lines(true, ({ name, names, typed }) => `${name}(${typed}): number { return this.drawBy(${name}, ${names}); }`)}
    }`,
};

for (const [filepath, code] of Object.entries(files)) {
  const notice = '// Written from the catalog by `node/check generate`.\n';
  const text = await format(notice + code, { ...(await resolveConfig(filepath)), filepath });
  if (argv[3] !== '--check') writeFileSync(filepath, text);
  assert.ok(
    readFileSync(filepath, 'utf8') === text,
    `${filepath} is stale; run node/check generate`,
  );
}
