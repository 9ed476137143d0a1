import type { GameEvent, Happenings } from '../rules/events';
import type { Line } from '../rules/lines';
import { Situation } from '../rules/state';
import type { World } from '../world/model';
import { get } from '../world/queries';
import { anticText } from './antics';
import { chasedText, seizedText, spottedLines, trickText } from './chase';
import { characterLines, doorLines, exitLines, itemLines, packLines, roomLines } from './descriptions';
import { listeningLines } from './listening';
import { characterName, itemName, said, stackName, stockNames } from './naming';
import { attemptsText, refusalText, runOverText } from './refusals';
import { shrugLines, talkLines } from './speech';
import { heardText, passingText, peekText, throwText } from './stealth';

type Wording = { [Type in keyof Happenings]: (event: Happenings[Type], world: World) => Line[] };

const SWITCHINGS = { lit: 'light', out: 'put out', worn: 'put on', off: 'take off', shut: 'shut' };

const passingOf = (turns: number): string => (turns === 1 ? 'A moment passes.' : `${turns} turns pass.`);

const WORDING: Wording = {
  refused: ({ refusal }, world) => said(refusalText(world, refusal), 'refusal'),
  looked: ({ state }, world) => roomLines(new Situation(world, state)),
  arrived: ({ state }, world) => roomLines(new Situation(world, state)),
  'passed-through': ({ room }, { rooms }) => said(`You pass through ${get(rooms, room).name}.`, 'aside'),
  'listed-exits': ({ state }, world) => exitLines(new Situation(world, state)),
  'listed-pack': ({ state }, world) => packLines(new Situation(world, state)),
  'inspected-item': ({ state, item }, world) => itemLines(new Situation(world, state), item),
  'inspected-character': ({ state, character }, world) => characterLines(new Situation(world, state), character),
  'inspected-door': ({ state, direction }, world) => doorLines(new Situation(world, state), direction),
  'inspected-detail': ({ text, isSpent }) => [
    ...said(text),
    ...said(isSpent ? 'You have already found what was hidden here.' : '', 'aside'),
  ],
  antic: ({ verb, nouns }) => said(anticText(verb, nouns)),
  responded: ({ text }) => said(text),
  scene: ({ text }) => said(text, 'story'),
  // Only the session knows whether the save was written.
  'reached-checkpoint': () => [],

  took: ({ stack, isPartial, isImplied }, world) =>
    isImplied
      ? said(`(First you pick up ${stackName(world, stack)}.)`, 'aside')
      : said(`You take ${stackName(world, stack)}.${isPartial ? ' The rest will not fit.' : ''}`, 'good'),
  dropped: ({ stack }, world) => said(`You drop ${stackName(world, stack)}.`),
  threw: (event, world) => said(throwText(world, event)),
  received: ({ stack }, world) => said(`You now have ${stackName(world, stack)}.`, 'good'),
  overflowed: ({ stack }, world) =>
    said(`You come by ${stackName(world, stack)}, but your pack is full. It waits here for you.`, 'refusal'),
  lost: ({ stack }, world) => said(`You part with ${stackName(world, stack)}.`, 'aside'),
  wielded: ({ item, blow }, world) => said(`You wield ${itemName(world, item)}. Your blows now deal ${blow}.`, 'good'),
  consumed({ item, healed, health }, { items }) {
    const { name, type } = get(items, item);
    return said(
      type === 'consumable'
        ? `You use ${name} and regain ${healed} health. You have ${health}.`
        : `You use up ${name}.`,
      'good',
    );
  },
  switched: ({ item, to }, world) => said(`You ${SWITCHINGS[to]} ${itemName(world, item)}.`),
  'opened-container'({ item, key, contents }, world) {
    const how = key === null ? '' : ` with ${itemName(world, key)}`;
    const found = contents.length > 0 ? `Inside: ${stockNames(world, contents)}.` : 'It is empty.';
    return said(`You open ${itemName(world, item)}${how}. ${found}`, 'good');
  },
  stowed: ({ stack, container }, world) => said(`You put ${stackName(world, stack)} in ${itemName(world, container)}.`),
  'opened-way'({ room, direction, key }, world) {
    const plain =
      key === null ? `The way ${direction} is open.` : `${itemName(world, key)} opens the way ${direction}.`;
    return said(get(world.rooms, room).locks[direction]?.opened || plain, 'good');
  },

  struck({ character, blow, health }, world) {
    const name = characterName(world, character);
    return said(`You hit ${name} for ${blow}.${health > 0 ? ` ${name} has ${health} health.` : ''}`, 'blow');
  },
  'beat-foe'({ character }, { characters }) {
    const { name, dies } = get(characters, character);
    return said(dies || `${name} is defeated.`, 'good');
  },
  'was-struck'({ character, health }, { characters }) {
    const { name, damage } = get(characters, character);
    return said(`${name} strikes you for ${damage}. You have ${health} health.`, 'blow');
  },
  'was-hurt': ({ amount, health }) =>
    amount > 0
      ? said(`You lose ${amount} health, and have ${health}.`, 'blow')
      : said(`You regain ${-amount} health, and have ${health}.`, 'good'),
  'was-killed'({ character }, { characters }) {
    const { name, kills } = get(characters, character);
    return said(kills || `${name} has killed you.`, 'danger');
  },
  'run-ended': (_, world) => said(runOverText(world), 'aside'),
  fled: ({ direction }) => said(`You flee ${direction}.`),
  'alarm-changed': ({ level, rose }) =>
    said(`The alarm ${rose ? 'rises' : 'falls'} to ${level}.`, rose ? 'danger' : 'good'),
  summoned({ character }, { characters }) {
    const { name, spawns } = get(characters, character);
    return said(spawns || `${name} answers the alarm.`, 'danger');
  },
  'raised-a-cry'({ character }, { characters }) {
    const { name, spawns } = get(characters, character);
    return said(spawns || `${name} calls for help.`, 'danger');
  },

  talked: ({ state, character }, world) => talkLines(new Situation(world, state), character),
  told: ({ text }) => said(text),
  'had-nothing-to-say': ({ state, character, shown }, world) =>
    shrugLines(new Situation(world, state), character, shown),
  traded: ({ wants, text }, world) => [...said(`You hand over ${stackName(world, wants)}.`, 'aside'), ...said(text)],

  posed({ puzzle, attemptsLeft, holds }, { puzzles }) {
    const { name, question } = get(puzzles, puzzle);
    const otherwise = holds ? '“give up”' : 'walk on and come back';
    return [
      ...said(`${name}: ${question}`, 'puzzle'),
      ...said(`Type your answer (${attemptsText(attemptsLeft)}), or ${otherwise}.`, 'aside'),
    ];
  },
  'puzzle-waits': ({ puzzle, obstacle }, world) =>
    said(
      obstacle
        ? refusalText(world, obstacle)
        : `${get(world.puzzles, puzzle).name} is unsolved. Type “solve” to take it up.`,
      'aside',
    ),
  solved: ({ puzzle }, { puzzles }) => said(get(puzzles, puzzle).passed || 'That is right.', 'good'),
  failed: ({ puzzle }, { puzzles }) => [
    ...said(get(puzzles, puzzle).failed || 'You have failed.', 'danger'),
    ...said('You may move again. Leave and come back to try once more.', 'aside'),
  ],
  'left-puzzle': () => said('You leave it untouched, and make no noise. Type “solve” when you are ready.'),

  waited: () => said(passingOf(1)),
  hid: ({ text }) => said(text),
  'came-out': () => said('You come out of hiding.', 'aside'),
  peeked: (event, world) => said(peekText(world, event)),
  listened: ({ state, reports }, world) => listeningLines(new Situation(world, state), reports),
  'guard-gone': ({ character }, world) => said(`${characterName(world, character)} moves off.`, 'aside'),
  'heard-nothing': () => said('You hold your breath and listen. Nobody is moving in the rooms around.'),
  'guard-heard': (event, world) => said(heardText(world, event), 'hint'),
  'guard-here': (event, world) => said(passingText(world, event), 'hint'),
  'guard-lured': ({ character }, world) =>
    said(`${characterName(world, character)} has heard something, and is coming to look.`, 'danger'),
  spotted: (event, world) => spottedLines(world, event),
  chased: (event, world) => said(chasedText(world, event), 'danger'),
  tricked: ({ character, trick }, world) => said(trickText(world, character, trick, 'works'), 'good'),
  'lost-trail': ({ character }, world) => said(`${characterName(world, character)} runs in, and has lost you.`, 'good'),
  seized: (event, world) => said(seizedText(world, event), 'danger'),
  confiscated: ({ stock }, world) => said(`You are relieved of ${stockNames(world, stock)}.`, 'aside'),
  'stood-down': ({ character }, world) => said(`${characterName(world, character)} gives up the hunt.`, 'good'),
  'learned-route': ({ character }, world) =>
    said(`The round of ${characterName(world, character)} is now on your map.`, 'good'),
};

function linesFor<Type extends keyof Happenings>(type: Type, event: Happenings[Type], world: World): Line[] {
  return WORDING[type](event, world);
}

/** A long wait is told once for each stretch in which nothing happens. */
export function withWaitsJoined(lines: Line[]): Line[] {
  let waits = 0;
  return lines.flatMap((line, place) => {
    if (line.text !== passingOf(1)) return line;
    waits = lines[place - 1]?.text === line.text ? waits + 1 : 1;
    return lines[place + 1]?.text === line.text ? [] : said(passingOf(waits));
  });
}

/** Puts what happened into words. */
export function narrate(world: World, events: GameEvent[]): Line[] {
  return events.flatMap((event) => linesFor(event.type, event, world));
}
