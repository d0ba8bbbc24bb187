const ELECTRON = 'node_modules/(electron|better-sqlite3|tinypool)/';
const SCREEN = 'node_modules/(vue|@vue|vue-[^/]+|pinia|reka-ui|pixi\\.js|pixi-viewport)/';

/**
 * The folders within each of these, from the ground up. A folder imports only from those on earlier lines of its list,
 * so folders on one line know nothing of each other.
 */
const LAYERS = {
  'src-shared': [
    'core',
    'space',
    'players scene',
    'kit',
    'engine racing shelf',
    'games sandbox season',
    'rosters workshop',
    'campaign designer',
    'general',
    'own-games ready-campaigns report',
    'api',
  ],
  'src-shared/core': ['dice', 'rules', 'match'],
  'src-shared/kit': ['arena opponent review', 'march real-table', 'bodies rule-sets'],
  'src-shared/engine': ['file', 'ground', 'rules', 'player', 'shown'],
  'src-shared/designer': ['document', 'forms playtest starters'],
  'src-shared/games/[^/]+': ['ground', 'rules', 'content magic movement planning', 'turn', 'tactics'],
  'src-shared/season': ['bouts stable', 'storyline', 'running'],
  'src-shared/scene': ['circus', 'table', 'arena'],
  'src-shared/campaign': [
    'template',
    'atlas record',
    'battle',
    'duels',
    'club map',
    'computer events',
    'chain diplomacy plan',
    'course next-battle',
    'aftermath',
    'chronicle corrections map-turn pictures',
    'rulebook running umpire',
  ],
  'src-shared/report': ['print telling', 'battle campaign general race season', 'writing'],
  'src-shared/general': ['record', 'mind', 'shown'],
  'src-main': ['disk', 'store', 'files workers', 'services', 'cli desktop'],
  'src-main/files': ['print reports sheets', 'results rosters'],
  'src-renderer': ['styles', 'client', 'stage', 'ui', 'items', 'table', 'games', 'features', 'app'],
  'src-renderer/stage': ['arena battlefield hippodrome', 'editor'],
  'src-renderer/table': ['real-table rulebook units', 'match', 'own-figures', 'arena battle racing'],
  'src-renderer/features': [
    'armies files library manual rulebook workshop',
    'report rosters scenarios season',
    'campaign general home match own-games',
    'designer',
  ],
  'src-renderer/features/designer': ['forms odds playtest text', 'screens'],
  'src-renderer/features/campaign': [
    'battle choices',
    'aftermath chronicle map',
    'duels editor nations',
    'armies founding',
    'club umpire',
    'screens',
  ],
  'src-renderer/features/general': ['play setup'],
  'src-renderer/features/season': ['bouts storyline', 'screen'],
};

/** As a rule, a folder's own files lie below its subfolders. In these they lie above, and put the subfolders together. */
const ASSEMBLING =
  '(?:src-[^/]+/games|src-[^/]+/games/[^/]+|src-shared/engine|src-shared/scene/table|src-renderer|src-renderer/features/home)';

/** A folder that is in no list may import no sibling and be imported by none, so a new one has to be given its place. */
const layerRules = Object.entries(LAYERS).flatMap(([parent, layers]) => {
  const anyOf = (/** @type {string[]} */ lines) => `^${parent}/(${lines.join(' ').replaceAll(' ', '|')})/`;
  const sibling = `^${parent}/[^/]+/`;
  return [
    ...layers.map((line, at) => ({
      name: `imports-run-one-way:${parent}`,
      from: { path: anyOf([line]) },
      to: { path: sibling, pathNot: [`^${parent}/$1/`, anyOf(layers.slice(0, at))] },
    })),
    {
      name: `folder-has-no-layer:${parent}`,
      from: { path: `^${parent}/([^/]+)/`, pathNot: anyOf(layers) },
      to: { path: sibling, pathNot: `^${parent}/$1/` },
    },
  ];
});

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
    ...layerRules,
    {
      name: 'a-folder-does-not-import-its-subfolders',
      from: { path: '^(src-.+)/[^/]+$', pathNot: `^${ASSEMBLING}/[^/]+$` },
      to: { path: '^$1/[^/]+/' },
    },
    {
      name: 'a-part-does-not-import-what-assembles-it',
      from: { path: `^(${ASSEMBLING})/[^/]+/` },
      to: { path: '^$1/[^/]+$' },
    },
    {
      name: 'games-stand-apart',
      from: { path: '^(src-shared|src-renderer)/games/([^/]+)/' },
      to: { path: '^src-(shared|renderer)/games/[^/]+/', pathNot: '^src-(shared|renderer)/games/$2/' },
    },
    {
      name: 'only-its-own-view-knows-a-game',
      from: { path: '^src-', pathNot: '^src-(shared|renderer)/games/' },
      to: { path: '^src-(shared|renderer)/games/[^/]+/' },
    },
    {
      name: 'games-are-handed-in',
      from: {
        path: '^src-',
        pathNot: '^src-main/(cli|desktop|workers)/|^src-renderer/app/|^src-shared/ready-campaigns/',
      },
      to: { path: '^src-shared/games/built-in' },
    },
    { name: 'no-circles', from: { path: '^src-' }, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
