import { grouped } from '../../../core/words';
import { isAGift } from '../rules/consequences';
import { momentsIn } from '../rules/guidance/prospects';
import type { Situation } from '../rules/state';
import type { Condition, Ending, Moment, Source, World } from '../world/model';
import { type Problems, quoted } from '../world/problems';
import { conditionsOf, get } from '../world/queries';
import { bestScoreIn, loudestAlarmIn } from './limits';

// Lines of heist.txt that are well formed, but can never have any effect.

function whyNever({ characters }: World, moment: Moment): string {
  const [kind, id] = [moment.slice(0, moment.indexOf(':')), moment.slice(moment.indexOf(':') + 1)];
  if (kind === 'character' && get(characters, id).type === 'npc') return `no trade can be made with ${id}`;
  const fate = { room: 'reached', item: 'held', puzzle: 'solved', character: 'beaten' }[kind];
  return fate ? `${id} can never be ${fate}` : `${quoted(id)} can never be set`;
}

function lintMoments(start: Situation, possible: Set<Moment>, problems: Problems): void {
  const { world } = start;
  const check = (source: Source, needs: Moment[]): void => {
    const missing = needs.find((moment) => !possible.has(moment) && !start.has(moment));
    if (missing)
      problems.warn(
        source,
        `This line can never take effect: ${whyNever(world, missing)}. Mend that, or remove the line.`,
      );
  };
  for (const [moment, lines] of [...world.scenes, ...world.timers])
    for (const { source } of lines) check(source, [moment]);
  const topics = [...world.characters.values()].flatMap((character) => character.topics);
  for (const line of [
    ...new Set([...world.responses.values()].flat()),
    ...topics,
    ...world.events,
    ...world.challenges,
    ...world.captures,
  ])
    check(line.source, momentsIn(start, line.if));
  for (const { source, needs, if: condition } of world.endings)
    check(source, [...(needs === null ? [] : [`item:${needs}` as const]), ...momentsIn(start, condition)]);
  for (const { source, wants } of [...world.characters.values()].flatMap(({ trades }) => trades))
    check(source, [`item:${wants.item}`]);
}

/** Whether one condition holds whenever another does. */
function isWeaker(one: Condition, other: Condition): boolean {
  return one.every((term) => other.some((each) => JSON.stringify(each) === JSON.stringify(term)));
}

function lintEndings(world: World, problems: Problems): void {
  const best = bestScoreIn(world);
  const covers = (one: Ending, other: Ending): boolean =>
    one.leastScore <= other.leastScore && (one.needs ?? other.needs) === other.needs && isWeaker(one.if, other.if);
  for (const [place, ending] of world.endings.entries()) {
    const never = `The ending ${quoted(ending.rank)} can never be told:`;
    const earlier = world.endings.slice(0, place).find((each) => covers(each, ending));
    if (earlier) {
      const mend =
        ending.leastScore > best
          ? `Move this line above it, and ask for no more than ${grouped(best)}`
          : 'Move this line above it';
      problems.warn(
        ending.source,
        `${never} ${quoted(earlier.rank)}, on line ${earlier.source.line}, always fits first. ${mend}.`,
      );
    } else if (ending.leastScore > best && world.endings.some((each) => each !== ending && covers(each, ending))) {
      problems.warn(ending.source, `${never} the best score is ${grouped(best)} at most. Ask for less, or add loot.`);
    }
  }
}

function lintAlarms(world: World, problems: Problems): void {
  const loudest = loudestAlarmIn(world);
  for (const { source, level } of world.spawns.filter((spawn) => spawn.level > loudest)) {
    const mend = loudest > 0 ? 'Lower the level, or add a noise line' : 'Add a noise line';
    problems.warn(
      source,
      `The alarm can never reach ${level}: all of this world’s noise comes to ${loudest}. ${mend}.`,
    );
  }
}

function lintScenery({ rooms }: World, problems: Problems): void {
  for (const { id, details } of rooms.values()) {
    const firstCalled = new Map<string, Source>();
    for (const {
      names: [name = ''],
      source,
    } of details) {
      const earlier = firstCalled.get(name.toLowerCase());
      if (earlier)
        problems.warn(
          source,
          `Line ${earlier.line} already has scenery called ${quoted(name)} in ${id}. Join the two texts, or rename one.`,
        );
      else firstCalled.set(name.toLowerCase(), source);
    }
  }
}

function lintResponses({ responses }: World, problems: Problems): void {
  const answering = new Set(
    [...responses.values()].flatMap((lines) => {
      const conditions = new Map<string, Condition[]>();
      return lines.filter((line) => {
        const things = line.subjects.toSorted().join();
        const earlier = conditions.get(things) ?? [];
        if (!isAGift(line) && earlier.length < 50) conditions.set(things, [...earlier, line.if]);
        return !earlier.some((condition) => isWeaker(condition, line.if));
      });
    }),
  );
  for (const line of new Set([...responses.values()].flat()).values()) {
    if (!answering.has(line))
      problems.warn(
        line.source,
        'An earlier “on” line always answers these verbs and things first. Move this line above it.',
      );
  }
}

/** With no goal of the author's, puzzles are the game, and need guard nothing. */
function lintPuzzles(world: World, problems: Problems): void {
  if (world.goals.some(({ type }) => type !== 'escape')) return;
  const rooms = [...world.rooms.values()];
  const heeded = new Set<string>([
    ...[...world.scenes].flatMap(([moment, scenes]) => (scenes.length > 0 ? moment : [])),
    ...world.timers.keys(),
    ...rooms.flatMap(({ locks }) => Object.values(locks).flatMap(({ keys }) => keys)),
    ...rooms.flatMap(({ seals }) => seals.map(({ after }) => after)),
    ...[...world.items.values()].flatMap(({ container }) => container?.keys ?? []),
    ...[
      ...conditionsOf(world),
      ...[...world.endings, ...world.challenges, ...[...world.descriptions.values()].flat()].map((each) => each.if),
    ]
      .flat()
      .flatMap((term) => (term.type === 'happened' ? term.moment : [])),
  ]);
  for (const { puzzles } of rooms) {
    // A room's later puzzles wait for its earlier ones.
    for (const { id, name, source } of puzzles.slice(
      puzzles.findLastIndex((each) => heeded.has(`puzzle:${each.id}`)) + 1,
    ))
      problems.warn(
        source,
        `Solving ${name} (${id}) opens nothing and gives nothing. Make it the key of a lock, or add when%${id}%text%item to heist.txt.`,
      );
  }
}

function lintCaptures({ captures, guards }: World, problems: Problems): void {
  for (const [place, capture] of captures.entries()) {
    const earlier = captures.slice(0, place).find((each) => isWeaker(each.if, capture.if));
    if (guards.length === 0)
      problems.warn(capture.source, 'Only a guard can catch the thief, and there is none. Add a guard line.');
    else if (earlier)
      problems.warn(
        capture.source,
        `The capture on line ${earlier.source.line} always fits first. Move this line above it.`,
      );
  }
}

export function lintRecords(start: Situation, possible: Set<Moment>, problems: Problems): void {
  lintMoments(start, possible, problems);
  for (const lint of [lintEndings, lintAlarms, lintScenery, lintResponses, lintPuzzles, lintCaptures])
    lint(start.world, problems);
}
