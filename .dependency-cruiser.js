// The layers of docs/project/architecture.md. In each list, a folder may import only those before it.
const LAYERS = {
  '': ['schemas', 'spec', 'conformance|reference-runtime'],
  'schemas/': ['generated', 'load', 'support', 'packs|protocol'],
  'spec/': ['kit', 'dialects', 'history', 'loop', 'portable|acp|packs|rule-repair|shell'],
  'conformance/': [
    'model',
    'chapters',
    'engine',
    'targets',
    'adapters',
    'authoring',
    'reporting|standalone',
    'cli',
  ],
  'conformance/model/': ['kit', 'wires'],
  'conformance/standalone/': ['kit', 'serve|lint|record'],
  'conformance/chapters/': ['kit', 'loop', 'portable|packs|rule-repair|shell'],
  'reference-runtime/': ['support', 'providers', 'loop', 'tools', 'agent', 'packs|rule-repair', 'surfaces'],
  'reference-runtime/surfaces/': ['terminal', 'extensions', 'bridge', 'acp|app-server|chat|serve', 'cli|hcp'],
};

/** Folders that share a place in a list do not import each other either. */
const layerRules = Object.entries(LAYERS).flatMap(([parent, layers]) =>
  layers.flatMap((layer, index) =>
    layer.split('|').flatMap((folder) => {
      const above = layers
        .slice(index)
        .flatMap((names) => names.split('|'))
        .filter((name) => name !== folder);
      if (above.length === 0) return [];
      return {
        name: `layers: ${parent}${folder}`,
        severity: 'error',
        from: { path: `^${parent}${folder}/` },
        to: { path: `^${parent}(${above.join('|')})/` },
      };
    }),
  ),
);

/** A folder that its parent's list leaves out would be free to import anything. */
const unlistedRules = Object.entries(LAYERS)
  .filter(([parent]) => parent !== '')
  .map(([parent, layers]) => ({
    name: `add the folder to LAYERS: ${parent}`,
    severity: 'error',
    from: { path: `^${parent}(?!(${layers.join('|')})/)[^/]+/` },
    to: {},
  }));

export default {
  forbidden: [
    ...layerRules,
    ...unlistedRules,
    { name: 'no-folder-cycles', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    {
      name: 'spec-does-no-io',
      severity: 'error',
      from: { path: '^spec/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/test/|node_modules' },
  },
};
