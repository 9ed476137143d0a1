import { readWorldFolder } from '../../../../../main/worlds/folder';
import { range } from '../../../../../renderer/core/lists';
import { searchForWin } from '../../../../../renderer/games/jewel-thief/checker/search';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { stuckOn } from '../../../../../renderer/games/jewel-thief/rules/guidance/hints';
import { dangerText } from '../../../../../renderer/games/jewel-thief/text/play';
import { challengesMet, gameOf, projectFile, walkthrough, worldOf } from './worlds';

const route = (name) => walkthrough('second-heist', name);
let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'second-heist'));
  ({ world } = readWorld(files));
});

/** The heist, begun in some room with some things. Away from the three ways in, no guard is yet on duty. */
function gameIn(room, kit = '', more = '') {
  const texts = Object.fromEntries(Object.entries(files.files).map(([kind, { text }]) => [kind, text]));
  const heist = [texts.heist.replace('start%Q1', `start%${room}`), kit && `kit%${kit}`, more].join('\n');
  return gameOf(worldOf({ ...texts, heist }));
}

test('it is as large as it should be, with no riddle to type', () => {
  const talkers = [...world.characters.values()].filter(
    ({ topics }) => new Set(topics.map(({ names }) => names[0])).size >= 6,
  );
  const walkers = world.guards.filter((guard) => new Set(guard.route).size > 1);
  expect([world.floors.size, world.rooms.size, walkers.length, talkers.length, world.puzzles.size]).toEqual([
    5, 53, 9, 8, 0,
  ]);
});

test.each([
  ['unseen', 'Master Jewel Thief', ['Never seen', 'Nobody hurt']],
  ['disguise', 'Friend of Lloyd’s', ['Never seen', 'Nobody hurt', 'On the tide']],
  ['loud', 'Friend of Lloyd’s', []],
  ['quick', 'Dog Robber', ['Never seen', 'On the tide']],
  ['empty-pockets', 'Public Benefactor', ['Nobody hurt', 'Empty pockets']],
])('the %s route wins as %s, with a hint to be had at every step', async (name, rank, challenges) => {
  const game = gameOf(world);
  const withoutHints = [];
  for (const command of route(name)) {
    if (!stuckOn(game.interpreter.run.now)) withoutHints.push(command);
    await game.say(command);
  }
  expect([game.state.outcome, game.interpreter.run.verdict.rank]).toEqual(['won', rank]);
  expect([challengesMet(game), withoutHints]).toEqual([challenges, []]);
});

// Grice would come on duty in the very room that the dog is in.
const SAILING = 'event%not hidden%%set sailing\nally%C17%%He is elsewhere.';

test.each(
  [
    ['Q6', 'I11', 'throw grapnel at rail. north', 'room:S1'],
    ['Q6', 'I21', 'knock the rat guard off with the boathook. climb hawser', 'room:S1'],
    ['Q5', 'I12', 'wear jacket. north', 'room:A10'],
    ['Q8', '', 'x box. n. e. n. n', 'room:A10'],
    ['Q7', '', 'release brake. north', 'room:E9'],
    ['Q7', 'I15', 'force door with jemmy. north', 'room:E9'],
    ['Q7', 'I16', 'blow up door with gelignite. north', 'room:E9'],
    ['A11', 'I13,I23', 'put drops in cocoa. put cocoa through hatch', 'flag:asleep'],
    ['A11', 'I12', 'wear jacket. speak through hatch', 'flag:errand'],
    ['E2', '', 'pull switch', 'flag:blackout'],
    ['A3', '', 'turn valve. search coat', 'item:I24'],
    ['A3', 'I12', 'wear jacket. take coat', 'item:I24'],
    ['A7', 'I10', 'pick lock. east', 'room:A8'],
    ['A7', 'I24', 'unlock the strongroom. east', 'room:A8'],
    ['A7', 'I33', 'use rocket on door. east', 'room:A8'],
    ['E2', 'I28,I38', 'pull switch. e. e. s. e. light candle. unscrew grille with spanner. up', 'room:A8'],
    ['A8', 'I14,I27', 'jam fan with towel. listen to safe with stethoscope. open safe. take sapphire', 'item:I01'],
    ['A8', 'I16', 'use gelignite. open safe. take all', 'item:I01'],
    ['T5', 'I26', 'unlock door. s. read blotter', 'flag:second half'],
    ['T5', 'I10', 'pick the lock on the suite door. s', 'room:T8'],
    ['E2', 'I28,I38', 'pull switch. e. e. s. feel my way east. light candle. undo the bolts. up', 'room:A8'],
    ['T6', 'I34', 'show brick to captain', 'flag:second half'],
    ['T3', 'I03', 'give orders to operator', 'flag:warned'],
    ['T6', 'I03', 'tell captain about the plot', 'flag:warned'],
    ['E4', 'I01,I36', 'tie label to sack. north', 'room:E11'],
    ['E4', 'I01,I15', 'use jemmy. north', 'room:E11'],
    ['T2', 'I01,I29', 'grease winch with grease. turn winch. hide. wait 6. north', 'room:T9', SAILING],
    ['T2', 'I01', 'open locker. cut ropes with axe. hide. wait 3. north', 'room:T9', SAILING],
    ['S4', 'I01,I35', 'wear oilskin. north', 'room:S12', SAILING],
    ['S4', 'I01,I11', 'hook grapnel on rail. north', 'room:S12', SAILING],
    ['T1', 'I31', 'feed sausage to dog', 'item:I02', SAILING],
    ['T1', 'I27', 'wrap dog in towel', 'item:I02', SAILING],
  ].map(([room, kit, line, mark, more = '']) => [room, kit, line, mark, more]),
)('in %s with %j, “%s” works', async (room, kit, line, mark, more) => {
  const game = gameIn(room, kit, more);
  await game.say(line);
  expect(game.interpreter.run.now.has(mark)).toBe(true);
});

test('being seen can be escaped', async () => {
  const game = gameOf(world);
  expect(await game.say('e', 'e', 'e')).toContain('has seen you');
  await game.say('flee', 'hide', 'wait 8');
  expect([game.interpreter.run.now.foes, game.state.health]).toEqual([[], 100]);
});

test('the tender and the pilot leave, and the lifeboat is still a way out', async () => {
  const game = gameOf(world);
  const steps = route('unseen');
  await game.say(...steps.slice(0, steps.indexOf('take blue peter') + 1), 'hide', 'wait 20', 'wait 20', 'wait 20');
  const { now } = game.interpreter.run;
  expect([now.isSealed(world.rooms.get('E4'), 'north'), now.isSealed(world.rooms.get('S4'), 'north')]).toEqual([
    true,
    true,
  ]);
  expect(stuckOn(now).name).toBe('Saving the ship');
  await game.say(...searchForWin(now));
  expect([game.state.outcome, game.state.room]).toEqual(['won', 'T9']);
});

test.each([
  ['Q1', '', ['inspect lockpicks, stethoscope and drops'], /keyhole.*perfect quiet.*Ten drops/s],
  ['A11', '', ['get a label from the desk'], /Mail Label/],
  ['A9', '', ['take a cocoa', 'inventory'], / and Cocoa\./],
  ['T1', '', ['look under the cushion'], /half a biscuit/],
  ['T1', 'I31', ['feed the pug a sausage'], /Keep it until the ship sails/],
  ['A11', 'I12', ['wear jacket', 'tell the sergeant the captain wants to see him'], /white sleeve/],
  ['A11', 'I12', ['wear jacket', 'give a message through the hatch'], /white sleeve/],
  ['A11', 'I12', ['wear jacket', 'say message from the captain'], /white sleeve/],
  ['A11', '', ['talk to the sergeant'], /steward’s sleeve/],
  ['A9', '', ['take the service stair'], /^(?!You leave).*Exits/s],
  ['A2', '', ['may I borrow your stethoscope?'], /^“.*”/],
  ['T3', 'I57', ['read telegram'], /CRUISER SENT/],
  ['T2', '', ['prod a lifeboat'], /finger/],
  ['T4', '', ['open the small door'], /deckchairs/],
  ['T8', '', ['search the overcoat pockets'], /railway ticket/],
])('in %s, with "%s", %j is understood', async (room, kit, commands, reply) => {
  expect(await gameIn(room, kit).say(...commands)).toMatch(reply);
});

test('“it” is the pug when it is given a sausage', async () => {
  const game = gameIn('T1', 'I31', SAILING);
  await game.say('wait', 'inspect sausage', 'inspect pug', 'give sausage to it');
  expect(game.pack.I02).toBe(1);
});

test.each([
  ['Q2', '', 'is the coast clear?', /Constable Dobbs/],
  ['Q4', '', 'where’s the gangway?', /^Foot of the Gangway is on this floor\. Go north\.$/],
  ['Q5', '', 'which way is the engine room?', /do not know where that is/],
  ['Q5', '', 'look for somewhere to hide', /shadow of the awning/],
  ['Q5', '', 'e. stop hiding', /not hid/],
  ['Q5', '', 'have a look at the awning', /Striped/],
  ['Q5', '', 'throw two pennies west. i', /Penny ×4/],
  ['Q7', '', 'try the door', /^The coaling door is shut/],
  ['Q5', '', 'throw all the pennies west. i', /pack is empty/],
  ['Q5', '', 'where am I?', /^Exits/],
  ['Q5', '', 'where is the boat deck', /^Boat Deck is above you\. The way there starts/],
  ['A6', '', 'keep climbing', /^Grand Staircase/],
  ['A8', 'I14,I27', 'jam fan with towel. listen to safe. open it', /Blue Peter/],
  ['A4', 'I13', 'show mrs oake the drops and the tiara', /^You see no “tiara”/],
  ['A4', '', 'look at everyone', /shoes off/],
  ['A11', '', 'close hatch', /no shutter/],
  ['A7', '', 'close the strongroom door', /^It is shut already/],
  ['A6', '', 'close door', /^You pull it to.*hide/],
  ['A8', 'I14', 'listen to safe', /the fan, enormously/],
  ['A8', 'I14,I27', 'jam fan with towel. listen to the safe', /Six small clicks/],
  ['A8', '', 'listen to safe', /own pulse/],
  ['T2', '', 'get in the boat', /out of its davits/],
  ['T2', '', 'get in the boats', /under a boat cover/],
  ['E3', '', 'where is the bridge?', /^The Bridge is above you \(Boat Deck\)\. The way there starts up\.$/],
  ['A10', '', 'go to the bridge', /no such place/],
  ['A4', '', 'ask about the watchman. go to the promenade', /whole way yet\. \w+ Promenade is above you/],
  ['A4', '', 'w. where is the stewardess', /Linen Room is on this floor\. Go east\.$/],
  ['A4', '', 'ask about Grice. ask about the lifejacket', /tell you again: “.*his own lifejacket/],
  ['A4', '', 'ask about the lifejacket', /nothing to say about that/],
  ['A4', '', 'ask about Grice and the dog', /lifejacket.*sausage/s],
  ['Q1', '', 'ask ma about the lantern', /to be a ghost/],
  ['A11', 'I12', 'wear jacket. deliver a message from the captain', /white sleeve/],
  ['A11', 'I12', 'wear jacket. give the sergeant a message', /white sleeve/],
])('in %s, with "%s", “%s” is answered', async (room, kit, line, reply) => {
  expect(await gameIn(room, kit).say(line)).toMatch(reply);
});

test('“get in the boat” is the way out, once the boat is down', async () => {
  const game = gameIn('T2', 'I01,I32', SAILING);
  await game.say('cut ropes with axe', 'hide', 'wait 3', 'get in the boat');
  expect(game.state.room).toBe('T9');
});

test('a place that one has been told of is walked to, if the way is known', async () => {
  const game = gameIn('T4');
  await game.say('e', 'n', 'go to the bridge');
  expect(game.state.room).toBe('T6');
});

test('a plain direction flees from a guard', async () => {
  const [plain, spelt] = [gameOf(world), gameOf(world)];
  expect(await plain.say('e', 'e', 'e', 'w')).toBe(await spelt.say('e', 'e', 'e', 'flee west'));
  expect(plain.state.room).toBe('Q3');
});

const AT_THE_SAFE = route('quick').slice(0, route('quick').indexOf('open safe') + 1);

test.each([
  ['the lifeboat', 'unscrew grating,d,w,n,w,u,n,x locker,cut ropes,n'],
  ['the stern ladders', 'w,w,w,w,u,u,take collar,d,ne,e,e,n'],
  ['the mail room', 'unscrew grating,d,w,n'],
])('a thief who just walks to %s is seen three times in four, or more', async (_, way) => {
  let timesSeen = 0;
  for (const delay of range(8)) {
    const game = gameOf(world);
    await game.say(...AT_THE_SAFE, ...range(delay).map(() => 'wait'), 'take all', ...way.split(','), 'wait');
    if (game.interpreter.run.now.has('seen:thief')) timesSeen++;
  }
  expect(timesSeen).toBeGreaterThanOrEqual(6);
});

test('a thief who is seen, and then chased, is told so under the room’s name', async () => {
  const game = gameOf(world);
  const dangers = [];
  for (const line of ['take lockpicks', 'e', 'e', 'e', 'w']) {
    await game.say(line);
    dangers.push(dangerText(game.interpreter.run.now));
  }
  expect(dangers).toEqual([false, false, false, 'Seen by Constable Dobbs: run west', 'Chased by Constable Dobbs']);
});

test('the brig can be left in two ways, each once, and the third capture ends the job', async () => {
  const game = gameOf(world);
  const blunder = ['w', 'wait 20', 'wait'];
  await game.say('take lockpicks', 'e', 'e', 'e', 'n');
  expect([game.state.room, game.pack]).toEqual(['E12', {}]);
  expect(await game.say('pull bunk', 'use plank on keys')).toContain('nothing to catch them with');
  await game.say('tie handle to plank', 'use plank on keys', 'w', 'take all');
  expect(game.pack).toEqual({ I10: 1, I20: 6 });

  await game.say(...blunder);
  expect(await game.say('take keys')).toContain('no more use');
  await game.say('bang pipe with bucket', 'w', ...blunder);
  expect([game.interpreter.run.now.timesCaught, game.state.outcome]).toEqual([3, 'dead']);
});

test('the alarm shuts the ways out one by one, all but the lifeboat', async () => {
  const shutAt = async (level) => {
    const game = gameIn('A4', '', `event%not hidden%%set aboard, alarm ${level}`);
    const isShut = (id) => game.interpreter.run.now.isSealed(world.rooms.get(id), 'north');
    return ['E4', 'S4', 'T2'].filter(isShut);
  };
  expect([await shutAt(4), await shutAt(5), await shutAt(10)]).toEqual([[], ['E4'], ['E4', 'S4']]);
});

test('an officer gives up the arrest when the captain takes the thief’s side', async () => {
  const game = gameIn('T5', 'I03', 'event%not hidden%%set aboard');
  expect(await game.say('e')).toContain('Mr Prideaux has you');
  expect(await game.say('show orders to captain')).toContain('Mr Prideaux gives up the hunt');
  await game.say('wait 12');
  expect([game.state.room, game.interpreter.run.now.timesCaught]).toEqual(['T6', 0]);
});

test('a guard on another deck is placed by his deck', async () => {
  const game = gameIn('S10', '', 'event%not hidden%%set aboard');
  expect(await game.say('hide', 'listen')).toContain('You hear Chief Steward Crimp some way below you (Cabin Deck).');
});

test.each([
  ['E12', '', 'take plank. pull off the wire handle. attach hook to plank. use hook on keys', 'flag:cell open'],
  ['E12', '', 'take plank. take handle. get keys with plank', 'flag:cell open'],
  ['T2', 'I29', 'grease winch. lower the lifeboat. hide. wait 6. slide down the rope', 'room:T9'],
])('in %s with “%s”, the natural words work: %s', async (room, kit, line, mark) => {
  const game = gameIn(room, kit, SAILING);
  await game.say(...line.split('. '));
  expect(game.interpreter.run.now.has(mark)).toBe(true);
});

test('one can jump into a hiding place, and ask a question of a thing', async () => {
  const game = gameIn('A4', 'I27');
  await game.say('jump in the hamper');
  expect(game.state.hiding).toBe('hamper');
  const looked = await game.say('x towel');
  const alone = gameIn('Q2', 'I27');
  expect([await alone.say('x towel', 'is it dry?'), await alone.say('is the towel any use')]).toEqual([looked, looked]);
});

test('another’s table is not the one that is here', async () => {
  expect(await gameIn('E13').say('find crake’s table')).toContain('You do not know where that is');
});

test('what was confiscated is taken back in no time', async () => {
  const game = gameOf(world);
  await game.say('take lockpicks', 'e', 'e', 'e', 'n', 'pull bunk', 'tie handle to plank', 'use plank on keys', 'w');
  const { clock } = game.state;
  await game.say('take all');
  expect([game.pack, game.state.clock]).toEqual([{ I10: 1, I20: 6 }, clock]);
});

test('a guard who has given chase is not fooled by the jacket, and no checkpoint is made meanwhile', async () => {
  const game = gameIn('A4', 'I12', 'event%not hidden%%set aboard');
  await game.say('wear jacket', 'go to lobby');
  for (const way of ['s', 'e']) if (game.state.room !== 'A7') await game.say(way);
  expect(game.state.room).toBe('A7');
  expect(await game.say('flee')).not.toContain('Checkpoint');
  await game.say('wait');
  expect(game.interpreter.run.now.timesCaught).toBe(1);
});
