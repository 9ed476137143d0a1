/** What may use React, Phaser, the platform and the page. All else in a game, and all of core, is pure. */
const IMPURE = [
  '^renderer/(platform|ui|shell)/',
  '/(screens|scene|workers)/',
  '^renderer/games/[^/]+/(game|ledger|bridge)\\.ts$',
  '/(documents|hosting|sounds)\\.ts$',
  '/(modes/[^/]+|night-work)/daily\\.ts$',
];
const GAME = '^renderer/games/([^/]+)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-circles', {}, { circular: true }),
    rule(
      'main-knows-only-contracts',
      { path: '^main/' },
      { path: '^renderer/', pathNot: ['^renderer/core/', `${GAME}contract\\.ts$`] },
    ),
    rule('pages-use-the-bridge', { path: '^renderer/' }, { path: ['^main/', '(^|node_modules/)electron'] }),
    rule('pages-have-no-node', { path: '^renderer/' }, { dependencyTypes: ['core'] }),
    rule('shell-knows-only-game-ts', { path: '^renderer/shell/' }, { path: GAME, pathNot: `${GAME}game\\.ts$` }),
    rule('shared-code-knows-no-game', { path: '^renderer/(core|platform|ui)/' }, { path: '^renderer/(games|shell)/' }),
    rule('games-are-apart', { path: GAME }, { path: '^renderer/(games|shell)/', pathNot: '^renderer/games/$1/' }),
    rule('modes-are-apart', { path: `${GAME}modes/([^/]+)/` }, { path: '/modes/', pathNot: '/modes/$2/' }),
    rule('common-knows-no-mode', { path: `${GAME}common/` }, { path: '/modes/' }),
    rule(
      'pure-by-default',
      { path: '^renderer/', pathNot: IMPURE },
      { path: [...IMPURE, '(^|node_modules/|@types/)(react|phaser|comlink)', '^~icons/'] },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: 'node_modules', exclude: '\\.(css|svg|json)' },
};
