import { capitalised } from '../../../../core/words';
import { previewOf } from '../../map/board';
import type { Deed, Order, Play } from '../../map/chart-schema';
import { commandFor } from '../../narrator/forecast';
import { itemName } from '../../narrator/naming';
import { authoredUse } from '../../parser/authored';
import { doing, type Meaning } from '../../parser/meaning';
import type { Action } from '../../rules/actions';
import { openTopics } from '../../rules/actions/dealing';
import { keyHeldFor } from '../../rules/actions/moving';
import { Forecast } from '../../rules/guards/forecast';
import { movesIn } from '../../rules/guards/moves';
import type { Situation } from '../../rules/state';
import type { HeistIntent, HeistState, ShownLine } from '../../session/heist';
import { CHECKPOINT } from '../../session/save-store';
import { MAP_IS_OPEN } from '../../text/play';
import { exitsOf } from '../../world/queries';
import { offersIn } from './offers';
import { sceneryIn } from './scenery';

type Choice = [label: string, meaning: Meaning];

const MOST_IN_A_GROUP = 60;
const MOST_PREVIEWED = 16;
const LINES_OF_A_REPLY = 40;
/** What would come of these is plain to a thief. What an author's own verbs do is for the player to find out, unless the place is cased. */
const PREVIEWED: Action['type'][] = ['wait', 'hide', 'shut-door', 'take', 'open', 'unlock'];
/** The plan has its own ways of offering these. */
const ON_THE_PLAN: Action['type'][] = ['wait', 'hide', 'shut-door', 'listen', 'throw', 'flee'];

const commandOf = ([label]: Choice): string => label.toLowerCase();

const when = (isSo: boolean, choice: Choice): Choice[] => (isSo ? [choice] : []);

function standing(now: Situation): Choice[] {
  const inPlace = movesIn(now).filter(({ direction }) => direction === null);
  return [
    ...inPlace.map((move): Choice => [capitalised(commandFor(now, move)), doing(move.action)]),
    ['Undo', { type: 'undo' }],
  ];
}

function unlocking(now: Situation): Choice[] {
  return exitsOf(now.room).flatMap(([direction]): Choice[] => {
    const key = now.isLocked(now.room, direction) && keyHeldFor(now, now.room, direction);
    return key ? [[`Unlock ${direction}`, doing({ type: 'unlock', direction, key })]] : [];
  });
}

function inTheRoom(game: HeistState): Choice[] {
  const { now, inspected, isLost } = game;
  const { state, world } = now;
  if (state.outcome === 'won') return [];
  if (state.outcome === 'dead' || isLost)
    return [
      ...when(
        [...world.rooms.values()].some(({ checkpoint }) => checkpoint),
        ['Load checkpoint', { type: 'load', name: CHECKPOINT }],
      ),
      ['Restart', { type: 'restart' }],
    ];
  const offers = offersIn(now, inspected).filter(([, , { type }]) => !ON_THE_PLAN.includes(type));
  const topics = [...new Set(now.npcs)].flatMap((npc) =>
    openTopics(now, npc).map(
      ({ names: [topic = ''] }): Choice => [
        `Ask ${npc.name} about ${topic}`,
        doing({ type: 'ask', id: npc.id, topic }),
      ],
    ),
  );
  return [
    ...when(state.puzzle !== null, ['Give up', doing({ type: 'give-up' })]),
    ...unlocking(now),
    ...offers.map(([label, , action]): Choice => [label, doing(action)]),
    ...when(world.guards.length > 0 && !world.isCased, ['Listen', doing({ type: 'listen' })]),
    ...sceneryIn(game).map(([name, index]): Choice => [`Inspect ${name}`, doing({ type: 'inspect-detail', index })]),
    ...topics,
    ...when(state.puzzle !== null || (world.advice.length > 0 && !world.isCased), ['Hint', { type: 'hint' }]),
  ];
}

function inThePack(now: Situation): Choice[] {
  if (now.state.outcome !== 'playing') return [];
  const named = now.state.pack
    .slice(0, MOST_IN_A_GROUP / 3)
    .map(({ item }) => ({ id: item, name: itemName(now.world, item) }));
  return [
    ...named.map(
      ({ id, name }): Choice => [
        `Use ${name}`,
        authoredUse(now, { kind: 'item', id, names: [name] }) ?? doing({ type: 'use', id }),
      ],
    ),
    ...named.map(({ id, name }): Choice => [`Inspect ${name}`, doing({ type: 'inspect-item', id })]),
    ...named.map(({ id, name }): Choice => [`Drop ${name}`, doing({ type: 'drop', id })]),
  ];
}

/** By command. Of two with the same words, the first is the one. */
function choicesIn(game: HeistState): Map<string, [Deed['group'], Choice]> {
  const groups = { always: standing(game.now), room: inTheRoom(game), pack: inThePack(game.now) };
  const choices = new Map<string, [Deed['group'], Choice]>();
  for (const group of ['always', 'room', 'pack'] as const) {
    for (const choice of groups[group].slice(0, MOST_IN_A_GROUP))
      if (!choices.has(commandOf(choice))) choices.set(commandOf(choice), [group, choice]);
  }
  return choices;
}

/** That the map is open is no news to the map, which shows what was said before. */
function lastReplyIn(transcript: ShownLine[]): Play['reply'] {
  const news = transcript.filter(
    ({ text, tone }, place) =>
      text !== MAP_IS_OPEN && !(tone === 'echo' && transcript[place + 1]?.text === MAP_IS_OPEN),
  );
  const start = Math.max(
    0,
    news.findLastIndex(({ tone }) => tone === 'echo'),
  );
  return news.slice(start, start + LINES_OF_A_REPLY).map(({ tone, text }) => ({ tone, text }));
}

/** All that a plan needs, beside its chart, for the game to be played from it. */
export function playOf(game: HeistState): Play {
  const { now, transcript } = game;
  const forecast = new Forecast(now);
  const deeds = [...choicesIn(game)].map(([command, [group, [label, meaning]]], place): Deed => {
    const action = meaning.type === 'actions' ? meaning.actions[0] : undefined;
    const isPlain = action && (now.world.isCased ? group !== 'pack' : PREVIEWED.includes(action.type));
    const isPreviewed = isPlain && now.world.guards.length > 0 && place < MOST_PREVIEWED;
    const preview = isPreviewed ? previewOf(now, forecast, action, label) : null;
    return { command, label, group, type: action?.type ?? meaning.type, preview };
  });
  const reply = lastReplyIn(transcript);
  const puzzle = now.state.puzzle === null ? undefined : now.waitingPuzzle;
  // The question must stay in view while the thief looks about for its answer.
  if (puzzle && !reply.some(({ tone }) => tone === 'puzzle'))
    reply.push({ tone: 'puzzle', text: `${puzzle.name}: ${puzzle.question}` });
  return { deeds, reply, wantsAnswer: puzzle !== undefined };
}

/** What an order from a plan means now. Null if it is no longer among the thief's choices. */
export function intentOf(game: HeistState, { type, text }: Order): HeistIntent | null {
  const { now } = game;
  const click = (label: string, meaning: Meaning): HeistIntent => ({ type: 'click', label, meaning });
  if (type === 'answer') return now.state.puzzle === null ? null : click(text, doing({ type: 'answer', text }));
  if (type === 'walk') {
    const room = now.knows(text) ? now.world.rooms.get(text) : undefined;
    return room ? click(`go to ${room.name}`, { type: 'walk', room: room.id }) : null;
  }
  const move = movesIn(now).find((each) => commandFor(now, each) === text);
  const meaning = move ? doing(move.action) : choicesIn(game).get(text)?.[1][1];
  return meaning ? click(text, meaning) : null;
}
