// An ESLint rule that keeps predictable numbers out of production code. It loads no addon.

interface Context {
  report(problem: object): void;
}

const sim = String.raw`/^@seedlot\u002Fsim($|\u002F)/`;
const isMath = (path: string) => `:matches([${path}.name='Math'], [${path}.property.name='Math'])`;
const isRandom = (path: string) => `:matches([${path}.name='random'], [${path}.value='random'])`;

const simulationImports = [
  `ImportDeclaration[importKind!='type'][source.value=${sim}]`,
  `:matches(ExportAllDeclaration, ExportNamedDeclaration, ImportExpression)[source.value=${sim}]`,
  `CallExpression[callee.name='require'][arguments.0.value=${sim}]`,
  `TSExternalModuleReference[expression.value=${sim}]`,
];
const mathRandoms = [
  `MemberExpression${isMath('object')}${isRandom('property')}`,
  `VariableDeclarator${isMath('init')} > ObjectPattern > Property${isRandom('key')}`,
];

const rule = {
  meta: {
    type: 'problem' as const,
    schema: [],
    messages: {
      sim: '@seedlot/sim is predictable. Production code draws from @seedlot/secure.',
      math: 'Math.random is predictable. Production code draws from @seedlot/secure.',
    },
  },
  create: (context: Context) => ({
    [simulationImports.join()]: (node: object) => context.report({ node, messageId: 'sim' }),
    [mathRandoms.join()]: (node: object) => context.report({ node, messageId: 'math' }),
  }),
};

export = {
  /** A flat configuration. Give it the `files` of your production code. */
  production: {
    plugins: { seedlot: { rules: { 'no-predictable-random': rule } } },
    rules: { 'seedlot/no-predictable-random': 'error' as const },
  },
};
