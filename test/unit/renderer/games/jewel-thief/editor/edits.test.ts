import { checkWorld } from '../../../../../../renderer/games/jewel-thief/checker/check';
import { blankPlan, signed } from '../../../../../../renderer/games/jewel-thief/editor/blank';
import { causesIn, inPlainWords, namesIn } from '../../../../../../renderer/games/jewel-thief/editor/causes';
import { spotIn, suggestionsAt } from '../../../../../../renderer/games/jewel-thief/editor/completion';
import { draftOf } from '../../../../../../renderer/games/jewel-thief/editor/draft';
import { setAbout } from '../../../../../../renderer/games/jewel-thief/editor/heist';
import { lockWithNewKey } from '../../../../../../renderer/games/jewel-thief/editor/locks';
import { placesAfter } from '../../../../../../renderer/games/jewel-thief/editor/places';
import { removeDoor, removeThing, withRoomsCutOff } from '../../../../../../renderer/games/jewel-thief/editor/removal';
import { addRoom } from '../../../../../../renderer/games/jewel-thief/editor/rooms';
import { extendRound, roundOf, setCapture } from '../../../../../../renderer/games/jewel-thief/editor/rounds';
import { addPiece, PIECES, setThing } from '../../../../../../renderer/games/jewel-thief/editor/things';
import { RECORD_KINDS } from '../../../../../../renderer/games/jewel-thief/reader/heist/heist-records';
import { filesOf, HOUSE } from '../worlds';

const house = (heist) => filesOf({ ...HOUSE, heist });

test('a blank plan is sound, and so is each piece as it comes', () => {
  let files = signed(blankPlan(), 'A | B | C | D', '');
  for (const piece of Object.keys(PIECES)) files = addPiece(files, piece, 'R1').files;
  files = setThing(files, 'room', 'R1', { name: 'F1', description: '' });
  expect(draftOf(files).read.problems).toEqual([]);
  expect(draftOf(files).world).toMatchObject({ title: 'A | B | C | D', author: null });
});

test('a line keeps its padding, its note, its & and its loose IDs', () => {
  const rooms = 'R01 % F1 %  Hall  % Bare. % r2,-,-,- &1 // mine\nR02 % F1 % Den % Dim. % -,1,-,-';
  const edited = setThing(filesOf({ rooms }), 'room', 'R01', { name: '100%', checkpoint: '0' });
  expect(edited.files.rooms.text).toBe(rooms.replace('Hall', '100\\%').replace('&1', '&0'));
});

test('what a field cannot hold is refused, with the reason', () => {
  expect(() => setThing(house(''), 'item', 'I2', { value: 'lots' })).toThrow('a whole number');
  expect(() => setAbout(house('{\\rtf1'), 'title', 'Mine')).toThrow('heist.txt cannot be read');
});

test('a new room takes no ID that an exit to nowhere already names', () => {
  expect(addRoom(filesOf({ rooms: 'R-01%F1%Hall%Bare.%R2,3,-1,-1%0' }), { room: 'R-01', direction: 'east' }).id).toBe(
    'R-04',
  );
});

test('deleting a thing says what depends on it, and follows it through', () => {
  const heist = [
    'kit%I2,I3',
    'lock%R2%north%I2',
    'on%rub%I2%%It shines.%set shiny',
    'event%shiny%You are dazzled.',
    '# The end',
  ];
  const { files, dependents } = removeThing(house(heist.join('\n')), 'item', 'I2');
  expect(files.files.heist.text).toBe('kit%I3\n# The end');
  expect(dependents).toEqual([
    'The thief’s kit stays, without it.',
    'The lock on the way north from Gallery goes too.',
    'The “on” rule, “It shines.”, goes too.',
    'The “event” rule, “You are dazzled.”, goes too.',
  ]);
});

test('a new wall names the rooms that it cuts off, and none that were cut off already', () => {
  const files = house('');
  const { dependents } = withRoomsCutOff(files, removeDoor(files, { room: 'R2', direction: 'north' }));
  expect(dependents).toEqual([`${draftOf(files).world.rooms.get('R5').name} can no longer be reached.`]);
});

test.each([
  ['R1', 'north'],
  ['R2', 'south'],
])('a new key is named for the room behind its door, when locked from %s', (room, direction) => {
  const { world } = draftOf(lockWithNewKey(house(''), { room, direction }));
  expect([...world.items.values()].at(-1).name).toBe('Gallery key');
});

test('the IDs on a line of text are named', () => {
  expect(namesIn('lock%R2%north%I1%R2 is shut, as is R99.', draftOf(house('')).world)).toEqual([
    ['R2', 'Gallery'],
    ['I1', 'Gem'],
  ]);
});

test('a round goes by way of the rooms between, and is cut short by a new wall', () => {
  const files = extendRound(setCapture(house('ally%C2%has I2%He winks.\nguard%C2%R3'), true), 'C2', 'R5');
  expect(roundOf(files, 'C2')).toEqual(['R3', 'R1', 'R2', 'R5']);
  expect(roundOf(removeDoor(files, { room: 'R1', direction: 'west' }).files, 'C2')).toEqual(['R1', 'R2', 'R5']);
  expect(removeDoor(files, { room: 'R1', direction: 'west' }).dependents).toEqual([
    'The round of Sentry is cut short.',
  ]);
  expect(draftOf(files).world.captures).toMatchObject([{ room: 'R1', taken: 'all' }]);
  expect(() => extendRound(files, 'C2', 'R6')).toThrow('cannot walk there');
});

test('rooms stay where they are on the plan when one is added, or a door is walled up', () => {
  const files = house('');
  const before = placesAfter(new Map(), draftOf(files).world);
  const edits = [
    addRoom(files, { room: 'R5', direction: 'north' }),
    removeDoor(files, { room: 'R1', direction: 'north' }),
  ];
  for (const edit of edits)
    expect([...placesAfter(before, draftOf(edit.files).world)]).toEqual(expect.arrayContaining([...before]));
});

test('a problem leads to its cause, and is told without IDs', async () => {
  const files = house('lock%R2%north%I1');
  const [{ world }, { problems }] = [draftOf(files), await checkWorld(files)];
  const told = problems.map((problem) => [inPlainWords(problem, world), causesIn(world)(problem)]);
  expect(told).toContainEqual([
    expect.stringMatching(/^The lock north of Gallery can never open: Gem is behind/),
    { type: 'way', room: 'R2', direction: 'north' },
  ]);
  expect(told.filter(([words]) => /\b[RICP]\d|%|\bID\b/.test(words))).toEqual([]);
});

test('completion offers every kind of record, and the IDs that a field may hold', () => {
  const files = house('');
  const offered = (typed) =>
    suggestionsAt(spotIn(files, 'heist', typed), 'heist', draftOf(files).world).map(({ text }) => text);
  expect(offered('lo')).toEqual(Object.keys(RECORD_KINDS));
  expect(offered('lock%')).toEqual(['R1', 'R2', 'R3', 'R4', 'R5', 'R6']);
  expect(offered('lock%R1%')).toContain('northwest');
  expect(offered('lock%R1%north%')).toContain('I2');
  expect(offered('lock%R1%north%I2%It is 50\\% shut')).toEqual([]);
});
