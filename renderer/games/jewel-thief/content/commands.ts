/** Each of some verbs with each of some endings. */
function pairings(verbs: string, endings: string): string {
  return verbs
    .split(', ')
    .flatMap((verb) => endings.split(', ').map((ending) => `${verb} ${ending}`))
    .join(', ');
}

/**
 * The verbs that the rules or the session act on, each with its phrases. The first phrase is the one that completion
 * offers, and a star stands for the noun in "pick it up".
 */
export const COMMANDS = {
  go: 'go, go to, goto, walk, walk to, head, travel, travel to, return to, go back to, visit, approach, proceed, step, stroll, continue, hurry',
  enter: `enter, go in, go into, go inside, go through, get in, get into, get on, climb in, climb into, climb through, board, go aboard, get aboard, cross,
    ${pairings('duck, squeeze, slip, crawl, pass, step', 'under, through')}`,
  climb: 'climb, climb on, climb over, scale, ascend, descend, slide, keep climbing, carry on climbing',
  move: 'move, shift, drag, move * aside',
  leave: 'leave, go out, go outside, get out, come out, out, outside, emerge, unhide, stop hiding, get off',
  sneak: `sneak, sneak to, sneak into, creep, tiptoe, crawl, ${pairings('feel, grope, make', 'my way')}`,
  peek: 'peek, peep, peer, spy, peek into, peek through, peek at, peer into, peer through, peer at',
  flee: 'flee, flee to, run, run to, run away, escape, retreat, back away, back off, back out, withdraw, run for it, bolt for',
  wait: `wait, z, linger, pause, stay, hold my breath,
    ${pairings('keep, stay, remain, lie', 'hiding, hidden, still, put, low, quiet')}`,
  listen: 'listen, listen to, listen at, hear, eavesdrop, is the coast clear, is it clear, is it safe',
  hide: `hide, hide in, hide behind, hide under, hide among, hide inside, take cover, get under, hide somewhere,
    ${pairings('find, look for', 'somewhere to hide, a place to hide, a hiding place')},
    ${pairings('duck, crouch, get, dive, slip, squeeze, stand, kneel', 'behind, among, between, down behind, down among, down between')}`,

  look: `explore, look, l, look around, look about, look round, have a look around, have a look round, what is here,
    what can i see, what do i see`,
  inspect: `inspect, x, examine, exam, look at, look in, look inside, look into, look under, look behind, look through,
    look on, look out, look out of, read, search, check, study, see, regard, scan, consult, view, observe, describe,
    investigate, rummage in, rummage through, admire, rummage, look up at, look down at, look over, leaf through, flip through, thumb through, compare, peruse, skim, rifle, browse, research`,
  inventory: `inventory, i, inv, items, status, health, stats, diagnose, take inventory, what do i have, what have i got,
    ${pairings('what am i', 'carrying, holding, wearing')},
    ${pairings('what is in my', 'pack, bag, sack, pocket, pockets, hand, hands, inventory')}`,
  exits: 'exits, where am i, where can i go, directions',

  take: 'pickup, take, get, pick up, pick * up, grab, steal, collect, seize, pocket, snatch, fetch, carry, take * out',
  drop: 'drop, put down, put * down, discard, throw away, throw * away, set down, set * down',
  use: 'use, apply, try, operate',
  eat: 'eat, swallow, consume',
  drink: 'drink, sip, swig, drink from',
  equip: 'equip, wield, brandish',
  wear: 'wear, put on, put * on, don, dress in, dress as, try on, try * on, change into',
  'take-off': 'take off, take * off, remove, doff',
  light: 'light, turn on, turn * on, switch on, switch * on, ignite, kindle, relight',
  'put-out':
    'put out, put * out, turn off, turn * off, switch off, switch * off, blow out, blow * out, extinguish, douse, snuff',
  open: 'open, unwrap, uncover',
  unlock: 'unlock, unbolt, unlatch',
  force:
    'force, force open, force * open, pry, pry open, pry * open, prise, jemmy, lever, break open, break down, break into',
  close: 'close, shut, slam',
  put: 'put, place, insert, fit, slot, stow, drape, hang, lay, stick, stuff',
  throw: 'throw, toss, hurl, fling, lob, chuck',

  attack:
    'attack, hit, kill, fight, strike, punch, assail, stab, slap, clobber, whack, thump, brain, cosh, knock out, knock * out, finish off, finish * off',
  talk: 'talk, talk to, talk with, speak, speak to, speak with, greet, hello, hi, chat, chat to, chat with, parley, topics',
  ask: 'ask, tell, question, confront, accuse, interrogate, warn, inform, remind',
  show: 'show, present, flash',
  trade: 'trade, trade with, give, offer, bribe, pay, swap, exchange, lend, hand, sell, buy, feed, tip',

  answer: 'answer, say, type, dial, spell, guess, whisper',
  solve: 'solve, solve puzzle',
  'give-up': 'give up, giveup, step back',
  hint: 'hint, hints, clue',

  journal: 'journal, j, notes, clues, read journal, list, recap, remember, recall',
  score: 'score, full, full score',
  map: 'read map, map, m, open map, show map',
  save: 'save',
  load: 'load, restore, saves',
  undo: 'undo',
  again: 'again, g',
  oops: 'oops',
  restart: 'restart',
  help: 'help, ?, commands, about, info, instructions, verbs',
  quit: 'quit, q, exit',
} as const;

export type Command = keyof typeof COMMANDS;

/** With anything after them, these are some other sentence. */
export const STAND_ALONE: readonly string[] = [
  'inventory',
  'give-up',
  'exits',
  'journal',
  'score',
  'undo',
  'again',
  'restart',
  'quit',
] satisfies Command[];

export const SAVES_RULE = 'Every save that you make stays until you delete it, even if you use its name again.';

export const HELP = [
  'Moving: go <direction> (or n, s, e, w, ne, up, in, out…), go to <a place>, where is <a place>, flee <direction>, exits, read map, read map <floor>.',
  'Looking: explore (l), inspect <thing> (x), inventory (i), journal, score.',
  'Things: pickup <item> (take, take all except…), drop, use <item>, use <item> on <thing>, open, unlock, put <item> in <thing>, wear, light, equip <weapon>.',
  'People: talk <someone>, ask <someone> about <topic>, show or give <item> to <someone>, trade <someone>, attack <monster>.',
  'Stealth: wait (z), listen, peek <direction>, sneak <direction>, hide, throw <item> <direction>.',
  'Puzzles: type the answer, or hint, give up, solve.',
  'The game: save <name>, load <name>, load checkpoint, undo, again, oops <word>, restart, help, quit.',
  SAVES_RULE,
  'Many more verbs are known, so try what comes to mind. Chain commands with “then” or a full stop. Part of a name will do, and so will “it”.',
];
