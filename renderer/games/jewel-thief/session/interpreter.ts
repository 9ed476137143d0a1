import { listed } from '../../../core/words';
import { HELP } from '../content/commands';
import { said } from '../narrator/naming';
import { narrate, withWaitsJoined } from '../narrator/narrate';
import { waysBack } from '../narrator/refusals';
import { Conversation } from '../parser/conversation';
import type { Meaning } from '../parser/meaning';
import { matching } from '../parser/words/names';
import { type Action, perform } from '../rules/actions';
import type { GameEvent } from '../rules/events';
import { hunters } from '../rules/guards/chase';
import { Forecast } from '../rules/guards/forecast';
import type { Line } from '../rules/lines';
import { saveName } from '../rules/saves/save-names';
import { Situation } from '../rules/state';
import type { Turn } from '../rules/turn';
import type { World } from '../world/model';
import { journalOf } from './journal';
import { Reply } from './reply';
import type { Run } from './run';
import { Runs } from './runs';
import type { SaveStore } from './save-store';
import { save, writeCheckpoint } from './saving';
import { walk } from './walk';

const LONGEST_LINE = 2000;

/** The rest of a list, such as "take all", is dropped before a guard whom the plan shows would walk in on it. */
const isRash = (now: Situation, action: Action): boolean =>
  now.world.guards.length > 0 && ['take', 'drop'].includes(action.type) && new Forecast(now).of(action).risk === 'seen';

/** Carries out typed lines and clicks, the same in the window, on the command line and in the checker. */
export class Interpreter {
  readonly saves: SaveStore;
  readonly runs: Runs;
  readonly #conversation = new Conversation();

  constructor(world: World, saves: SaveStore, startRoom = world.start) {
    this.saves = saves;
    this.runs = new Runs(world, saves, startRoom);
  }

  get run(): Run {
    return this.runs.current;
  }

  async submit(line: string): Promise<Reply> {
    const reply = new Reply();
    reply.understood = line.trim() !== '' && line.length <= LONGEST_LINE;
    if (line.length > LONGEST_LINE) return reply.stop('That is too long for a command.');
    for (let rest = line.trim(); rest !== '' && !reply.stopped; ) {
      const [meaning, after] = this.#conversation.next(this.run.now, rest);
      if (meaning.type === 'unknown') reply.understood = false;
      await this.#carryOut(meaning, this.#conversation.command, reply);
      rest = after;
    }
    return reply;
  }

  /** A click comes straight here, so that it can never be taken for a guess at a puzzle. */
  obey(meaning: Meaning, label: string): Promise<Reply> {
    this.#conversation.notice(meaning);
    return this.#carryOut(meaning, label, new Reply());
  }

  async #carryOut(meaning: Meaning, command: string, reply: Reply): Promise<Reply> {
    const run = this.run;
    switch (meaning.type) {
      case 'actions':
        return this.#record(this.#turnsOf(meaning.actions), command, reply);
      case 'walk':
        return this.#record(walk(run.now, meaning.room), command, reply);
      case 'save':
        return save(run, this.saves, saveName(meaning.name), reply);
      case 'load':
        return this.runs.load(saveName(meaning.name), reply);
      case 'map':
        return this.#openMap(meaning.name, reply);
      case 'undo':
        return this.runs.undo(reply);
      case 'hint':
        return this.#hint(reply);
      case 'restart':
        return this.runs.restart(reply);
      case 'journal':
        return reply.add(journalOf(run));
      case 'score':
        return reply.say(`Finishing now would score ${this.#scoreText()}`);
      case 'help':
        return reply.add(HELP.map((text) => ({ tone: 'text', text })));
      case 'quit':
        return reply.request({ type: 'quit' }).stop('You melt into the night.', 'text');
      case 'remark':
        return reply.say(meaning.text);
      case 'question':
        return reply.stop(meaning.text, 'text');
      case 'refusal':
      case 'unknown':
        return reply.stop(meaning.text + this.#nudgeToAnswer(meaning));
    }
  }

  #turnsOf(actions: Action[]): Turn[] {
    const turns: Turn[] = [];
    for (const action of actions) {
      const last = turns.at(-1);
      if (last && isRash(last, action)) {
        last.refuse({ type: 'stopped-short' });
        break;
      }
      const turn = perform(this.run.world, last?.state ?? this.run.now.state, action);
      turns.push(turn);
      if (turn.state.outcome !== 'playing' || turn.events.some(({ type }) => type === 'spotted' || type === 'seized'))
        break;
    }
    return turns;
  }

  /** However many turns a command took, it is one step to undo. */
  async #record(turns: Turn[], command: string, reply: Reply): Promise<Reply> {
    const run = this.run;
    const before = run.now.state;
    run.advanceTo(turns.at(-1)?.state ?? before, command);
    const isRest = ({ type }: GameEvent): boolean => type === 'reached-checkpoint';
    const prospects = turns.map(({ state }, place) => {
      const from = turns[place - 1]?.state ?? before;
      return state === from ? 'hopeful' : run.outlook.after(from, state);
    });
    const checkpoint = turns.findLast(
      ({ events, state }, place) =>
        events.some(isRest) &&
        state.outcome === 'playing' &&
        hunters(new Situation(run.world, state)).length === 0 &&
        prospects[place] === 'hopeful',
    );
    const lines: Line[] = [];
    for (const [place, turn] of turns.entries()) {
      reply.steps.push({ run: run.id, from: turns[place - 1]?.state ?? before, to: turn.state });
      const news = turn === checkpoint ? [await writeCheckpoint(run, this.saves, turn.state)] : [];
      for (const line of turn.events.flatMap((event) => (isRest(event) ? news : narrate(run.world, [event]))))
        lines.push(line);
      for (const event of turn.events) reply.events.push(event);
      reply.stopped ||= turn.interrupted || turn.state.outcome !== 'playing';
    }
    reply.add(withWaitsJoined(lines));
    if (prospects.includes('just lost')) {
      reply.isLost = true;
      reply.stop(`The job can no longer be done from here. ${waysBack(run.world)}`, 'danger');
    }
    if (before.outcome === 'playing' && run.now.state.outcome === 'won') {
      reply
        .add(said(run.verdict.text, 'story'))
        .say(`You have won. Your rank is ${run.verdict.rank}, with a score of ${this.#scoreText()}`, 'good');
    }
    return reply;
  }

  #scoreText(): string {
    const { score, parts } = this.run.verdict;
    const counted = parts
      .filter(({ points }) => points !== 0)
      .map(({ name, points }) => `${name.toLowerCase()} ${points}`);
    return `${score} (${counted.join(', ')}).`;
  }

  #hint(reply: Reply): Reply {
    const hints = this.run.takeHint();
    reply.givesAHint ||= hints.length > 0;
    if (hints.length > 0)
      return reply.add(hints.map((hint, place) => ({ tone: 'hint', text: `Hint ${place + 1} of 3: ${hint}` })));
    return reply.stop(
      this.run.now.waitingPuzzle
        ? 'This puzzle comes with no hints.'
        : 'There is no hint for this place. Your journal and the map may help.',
    );
  }

  #openMap(name: string, reply: Reply): Reply {
    if (name === '') return reply.request({ type: 'map', floor: null });
    const floors = [...this.run.world.floors].map(([id, title]) => ({
      id,
      names: [title, id, id.replace(/^\D*0*(?=\d)/, ''), id.replace(/^f/i, 'floor ')],
    }));
    const [floor, another] = matching(name, floors);
    if (floor && !another) return reply.request({ type: 'map', floor: floor.id });
    return reply.stop(`Which floor? There is ${listed(floors.slice(0, 12).map(({ names }) => names[0] ?? ''))}.`);
  }

  #nudgeToAnswer({ type }: Meaning): string {
    const { waitingPuzzle, foes, state } = this.run.now;
    if (state.puzzle !== null) return ' To try the puzzle, type just your answer.';
    return type === 'unknown' && waitingPuzzle && foes.length === 0
      ? ` To answer ${waitingPuzzle.name}, type “solve” first.`
      : '';
  }
}
