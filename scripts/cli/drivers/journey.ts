import { chooseJourneyMove, viewAs } from '../../../renderer/games/heros-quest/bots/traveller';
import { DIFFICULTY_NAMES } from '../../../renderer/games/heros-quest/content/lands';
import { MONSTERS } from '../../../renderer/games/heros-quest/content/monsters';
import { CLASSES, type HeroClass } from '../../../renderer/games/heros-quest/content/rule-sets';
import { SKILLS } from '../../../renderer/games/heros-quest/content/skills';
import { TALES } from '../../../renderer/games/heros-quest/content/tales';
import { landOf, newJourney } from '../../../renderer/games/heros-quest/journey/journey';
import { MONSTERS_MOVE, movesOf, moveText, turnOf } from '../../../renderer/games/heros-quest/journey/moves';
import type { Journey, Start } from '../../../renderer/games/heros-quest/journey/stored';
import { byClass } from '../../../renderer/games/heros-quest/rules/fight';
import { JourneySession } from '../../../renderer/games/heros-quest/session/journey';
import { oneOf, readArguments } from '../command';
import type { DrivenGame, Driver } from './driver';
import { heroView } from './quest';

function stageView(seat: HeroClass, { stage }: Journey): object {
  if (stage.kind === 'camp') return { offers: stage.offers[seat].map((id) => ({ id, text: SKILLS[id].text })) };
  if (stage.kind === 'fork') return { quietWay: stage.quiet, perilousWay: stage.perilous };
  if (stage.kind === 'tale') return { tale: TALES[stage.tale] };
  if (!('skirmish' in stage)) return stage.kind === 'finale' ? { round: stage.round } : {};
  const monsters = stage.skirmish.monsters
    .filter(({ health }) => health.value > 0)
    .map(({ id, kind, health, intent, block, bleeding, mark, loot }) => ({
      id,
      health: health.value,
      maxHealth: health.most,
      intent,
      block,
      bleeding,
      mark,
      glory: MONSTERS[kind].glory + loot,
    }));
  return { round: stage.skirmish.round, monsters, blocks: stage.skirmish.blocks };
}

function viewOf(seat: HeroClass, journey: Journey): object {
  const { party, stage, leg } = journey;
  const heroes = byClass((hero) => ({
    ...heroView(hero, party[hero].hero),
    glory: party[hero].renown.glory,
    skills: party[hero].skills,
  }));
  return { seat, stage: stage.kind, land: landOf(journey).name, fightsWon: leg, heroes, ...stageView(seat, journey) };
}

function begin(seat: HeroClass, start: Start, advises: boolean): DrivenGame {
  const session = new JourneySession(newJourney(start));
  const now = (): Journey => session.state.journey;
  const letTheOthersPlay = (): void => {
    for (let turn = turnOf(now()); turn && turn !== seat; turn = turnOf(now())) {
      const { botView } = session.state;
      session.send(botView ? chooseJourneyMove(botView) : MONSTERS_MOVE);
    }
  };
  letTheOthersPlay();

  return {
    get moves() {
      return movesOf(now()).map(moveText);
    },
    get outcome() {
      const { stage } = now();
      if (turnOf(now())) return 'playing';
      return stage.kind === 'finale' && stage.winner === seat ? 'won' : 'lost';
    },
    get view() {
      return viewOf(seat, now());
    },
    get advice() {
      return advises && turnOf(now()) ? moveText(chooseJourneyMove(viewAs('hard', seat, now()))) : undefined;
    },
    play(text) {
      const move = movesOf(now()).find((each) => moveText(each) === text);
      if (move) session.send(move);
      letTheOthersPlay();
    },
  };
}

export const journey: Driver = {
  usage: `drive journey --seat <${CLASSES.join('|')}> [--difficulty <${DIFFICULTY_NAMES.join('|')}>] [--advice]`,
  configure(args) {
    const { values } = readArguments(journey, args, 0, {
      seat: { type: 'string', default: 'ranger' },
      difficulty: { type: 'string', default: 'fair' },
      advice: { type: 'boolean', default: false },
    });
    const seat = oneOf('The seat', values.seat, CLASSES);
    const difficulty = oneOf('The difficulty', values.difficulty, DIFFICULTY_NAMES);
    const seats = byClass((hero) => ({ player: hero === seat ? ('person' as const) : ('normal' as const), name: '' }));
    return (seed) => begin(seat, { seats, difficulty, seed }, values.advice);
  },
};
