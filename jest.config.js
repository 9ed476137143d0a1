export default {
  roots: ['<rootDir>/test/unit'],
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // These, or the builds of them that the app uses, ship only as ES modules.
  transformIgnorePatterns: ['node_modules[\\\\/](?!(csv-parse|node-diff3|stubborn-fs|stubborn-utils)[\\\\/])'],
  moduleNameMapper: { '^~icons/': '<rootDir>/test/unit/support/icon.ts' },
  setupFiles: ['<rootDir>/test/unit/seed.ts'],
  // Looking up a global is slow inside Jest's sandbox, and the searches use these in their inner loops.
  sandboxInjectedGlobals: [
    'Math',
    'Object',
    'Array',
    'Map',
    'Set',
    'WeakMap',
    'Number',
    'String',
    'Boolean',
    'Symbol',
    'JSON',
    'RegExp',
  ],
  // Jest would leave one core idle, which on a small machine is half of them.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
