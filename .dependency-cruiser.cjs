const ELECTRON = 'node_modules/(electron|better-sqlite3|tinypool)/';
const SCREEN = 'node_modules/(vue|@vue|vue-[^/]+|pinia|reka-ui|pixi\\.js|pixi-viewport)/';

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'shared-stands-alone',
      from: { path: '^src-shared/' },
      to: { path: ['^src-(main|renderer)/', ELECTRON, SCREEN] },
    },
    {
      name: 'node-only-in-main',
      from: { path: '^src-(shared|renderer)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-is-sandboxed',
      from: { path: '^src-renderer/' },
      to: { path: ['^src-main/', ELECTRON] },
    },
    {
      name: 'no-network',
      from: { path: '^src-' },
      to: { dependencyTypes: ['core'], path: '^(node:)?(https?|http2|net|tls|dgram|dns)(/|$)' },
    },
    { name: 'main-draws-nothing', from: { path: '^src-main/' }, to: { path: ['^src-renderer/', SCREEN] } },
    {
      name: 'core-knows-no-rule-set',
      from: { path: '^src-shared/(core|field)/' },
      to: { path: '^src-shared/rules/' },
    },
    {
      name: 'rule-sets-stand-apart',
      from: { path: '^src-shared/rules/([^/]+)/' },
      to: { path: '^src-shared/rules/[^/]+/', pathNot: '^src-shared/rules/$1/' },
    },
    {
      name: 'no-runtime-cycles',
      from: { path: '^src-' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
