const HEADLESS = {
  memo: [],
  numbers: [],
  words: [],
  dice: [],
  files: [],
  grid: [],
  roster: [],
  rulebook: [],
  battle: ['dice', 'grid', 'roster'],
  rulesets: ['dice', 'grid', 'roster', 'battle'],
  space: ['dice', 'roster', 'battle', 'rulesets'],
  ai: ['dice', 'grid', 'roster', 'battle'],
  scenario: ['dice', 'files', 'grid', 'roster', 'battle'],
  squad: ['dice', 'files', 'grid', 'roster', 'battle', 'rulesets', 'scenario'],
  campaign: [
    'space',
    'dice',
    'files',
    'grid',
    'roster',
    'battle',
    'rulesets',
    'scenario',
    'squad',
    'lab',
  ],
  match: [
    'squad',
    'campaign',
    'space',
    'dice',
    'files',
    'grid',
    'roster',
    'battle',
    'rulesets',
    'ai',
    'scenario',
    'lab',
  ],
  lessons: [
    'space',
    'dice',
    'files',
    'grid',
    'roster',
    'battle',
    'rulesets',
    'ai',
    'scenario',
    'match',
    'lab',
  ],
  reference: ['campaign', 'space', 'dice', 'grid', 'roster', 'rulebook', 'battle', 'rulesets'],
  lab: ['space', 'dice', 'grid', 'roster', 'battle', 'rulesets', 'scenario'],
};

/** Each folder of src, and the others that it may import. */
const MAY_IMPORT = {
  ...HEADLESS,
  render: ['space', 'grid', 'roster', 'battle', 'scenario'],
  audio: ['space', 'grid', 'roster', 'battle', 'scenario', 'render'],
  ui: [...Object.keys(HEADLESS), 'render', 'audio'],
  library: Object.keys(HEADLESS),
  cli: [...Object.keys(HEADLESS), 'library'],
};

/** Folders that any other may import. */
const FOR_ALL = ['memo', 'numbers', 'words'];

/** Packages that run alike in Node and a browser. */
const PORTABLE = [
  'zod',
  'pure-rand',
  'easystarjs',
  'fflate',
  'fzstd',
  '@rgrove/parse-xml',
  'fastest-levenshtein',
  'safe-stable-stringify',
  '@sindresorhus/fnv1a',
];

const folders = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-only-what-is-below-it`,
        { path: folders([folder]) },
        { path: '^src/', pathNot: folders([folder, ...allowed, ...FOR_ALL]) },
      ),
    ),
    forbid(
      'every-folder-has-a-place',
      { path: '^src/.+/', pathNot: folders(Object.keys(MAY_IMPORT)) },
      {},
    ),
    forbid(
      'headless-code-needs-no-platform',
      { path: folders(Object.keys(HEADLESS)) },
      { pathNot: `^(src|maps|node_modules/(${PORTABLE.join('|')}))/` },
    ),
    forbid(
      'the-library-needs-no-platform',
      { path: folders(['library']) },
      {
        pathNot: `${folders([...Object.keys(HEADLESS), 'library'])}|^node_modules/(${PORTABLE.join('|')})/`,
      },
    ),
    forbid(
      'only-render-draws-with-phaser',
      { path: '^src/', pathNot: '^src/render/' },
      { path: '^node_modules/phaser/' },
    ),
    forbid(
      'only-fused-borrows-a-ruleset',
      { path: '^src/rulesets/(?!fused/)([^/]+)/' },
      { path: '^src/rulesets/', pathNot: '^src/rulesets/$1/' },
    ),
    forbid(
      'games-in-space-keep-apart',
      { path: '^src/space/([^/]+)/' },
      { path: '^src/space/[^/]+/', pathNot: '^src/space/$1/' },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
