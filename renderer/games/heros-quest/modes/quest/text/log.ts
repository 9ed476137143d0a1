import { at } from '../../../../../core/lists';
import { WEAPONS } from '../../../common/text';
import type { Act } from '../content/monsters';
import { BOASTS, PRIZES } from '../content/rivalry';
import { SKILLS } from '../content/skills';
import { TALES } from '../content/tales';
import type { Cause, Happening, HappeningOf, Regard } from '../happenings';
import { isHeroClass } from '../rules/adventurer';
import type { Seen } from '../schema';
import { actionName, changeText, nameIn, packText } from './names';

type Named = (who: string) => string;

const CAUSES: Partial<Record<Cause, string>> = {
  bleeding: 'from bleeding',
  thorns: 'from thorns',
  spores: 'from its last gasp',
  cold: 'from the cold',
  lapse: 'as it wears off',
  frenzy: 'from frenzy',
  breather: 'before the duel',
  felling: 'for the felling blow',
  loot: 'that it had stolen',
  rescue: 'for a rescue',
  pact: 'by the pact',
  fall: 'for falling',
};

export const REGARDS: Record<Regard, string> = {
  rescue: 'a rescue',
  help: 'the help',
  gift: 'the set-up',
  theft: 'a stolen blow',
  neglect: 'being left to fall',
  shove: 'the blow passed on',
  ambush: 'a blow from behind',
  tale: 'that choice',
  peril: 'the danger',
};

const ACTS: Record<Act, string> = {
  attack: 'strikes',
  feed: 'feeds on',
  sweep: 'strikes everybody',
  explode: 'bursts',
  steal: 'robs',
  drain: 'saps',
  poison: 'makes a wound in',
  snare: 'snares',
  'wind-up': 'gets ready for its next move',
  shield: 'shields',
  mend: 'heals',
  rally: 'rallies the monsters',
  summon: 'calls for help',
  flee: 'turns tail',
};

const IDLING: Record<HappeningOf<'idled'>['why'], string> = {
  stopped: 'has been stopped, and does nothing',
  'no-target': 'does nothing, since its target is down',
  'no-room': 'calls for help, but there is no room for more',
  'no-use': 'tries its move, but there is nothing to take or to heal',
};

const BANDS = {
  miss: 'a miss',
  scratch: 'a miss that a keen eye makes a scratch',
  graze: 'a graze',
  torso: 'a torso hit',
  head: 'a head hit',
};

/** What follows the name of whoever it is about. */
const PLAINLY = {
  stopped: 'loses its move',
  summoned: 'joins the fight',
  fled: 'flees',
  rose: 'gets up again',
  slept: 'sleeps',
  'kept-quiet': 'makes no boast',
  'quiet-way': 'leads the quiet way',
  'perilous-way': 'leads the perilous way',
  drew: 'reaches for the torch, and the fellowship is over',
  won: 'is the last one standing',
};

function deedText({ who, action, target }: HappeningOf<'did'>, name: Named): string {
  if (action === 'attack' && target) return `${WEAPONS[who].deed} ${name(target)}`;
  if (action === 'rest' || action === 'pick-up-arrows') return action === 'rest' ? 'rests' : 'picks up arrows';
  if (action === 'health-potion' || action === 'energy-potion') return 'drinks';
  return `uses ${actionName(who, action)}${target && target !== who ? ` on ${name(target)}` : ''}`;
}

function predicateOf(happening: Extract<Happening, { who: string }>, name: Named): string | null {
  switch (happening.type) {
    case 'changed':
      return null;
    case 'did':
      return deedText(happening, name);
    case 'moved': {
      const { act, target, who } = happening;
      return target ? `${ACTS[act]} ${target === who ? 'itself' : name(target)}` : ACTS[act];
    }
    case 'idled':
      return IDLING[happening.why];
    case 'rolled':
      return `rolls ${happening.roll}${happening.doubled ? ' in full rage' : ''}, ${BANDS[happening.band]}`;
    case 'struck':
      return happening.damage === 0 ? `does ${name(happening.target)} no harm` : null;
    case 'trusted': {
      const { by, toward, why } = happening;
      return by === 0
        ? `will remember ${REGARDS[why]}, though trust in ${name(toward)} does not move`
        : `${by > 0 ? 'gains' : 'loses'} ${Math.abs(by)} trust in ${name(toward)}, for ${REGARDS[why]}`;
    }
    case 'turned':
      return `turns on ${name(happening.target)}`;
    case 'neglected':
      return `could save ${name(happening.target)}, and does not`;
    case 'fell-short':
      return `has not done enough to save ${name(happening.target)}`;
    case 'allied':
      return `binds ${name(happening.target)} in a truce`;
    case 'fell':
      return 'falls';
    case 'took':
      return `takes the ${PRIZES[happening.prize].name.toLowerCase()}`;
    case 'boasted':
      return `boasts, “${BOASTS[happening.boast].title}”`;
    case 'kept':
    case 'broke':
      return `${happening.type === 'kept' ? 'keeps' : 'breaks'} the boast “${BOASTS[happening.boast].title}”`;
    case 'learnt':
    case 'forgot':
      return `${happening.type === 'learnt' ? 'learns' : 'forgets'} ${SKILLS[happening.skill].name}`;
    case 'chose':
      return `chooses “${at(TALES[happening.tale].choices, happening.choice).title}”`;
    default:
      return PLAINLY[happening.type];
  }
}

function sceneText(happening: Exclude<Happening, { who: string }>): string {
  if (happening.type === 'met')
    return `${packText(happening.pack)} ${happening.pack.length > 1 ? 'bar' : 'bars'} the way`;
  return happening.type === 'cleared' ? 'The way is clear' : 'The party rests';
}

/** A change that came after one of these would seem to be caused by it. */
const CLOSED: Happening['type'][] = ['trusted', 'took', 'turned', 'stopped', 'idled', 'struck', 'forgot', 'allied'];

/** One move, in words. Changes to a fighter's numbers are added to a sentence about that fighter. */
export function entryText(journey: Seen, happenings: Happening[]): string {
  const name: Named = (who) => nameIn(journey, who);
  const sentences: { about: string | null; words: string; changes: string[] }[] = [];
  for (const happening of happenings) {
    if (!('who' in happening)) {
      sentences.push({ about: null, words: sceneText(happening), changes: [] });
      continue;
    }
    const { who } = happening;
    const predicate = predicateOf(happening, name);
    if (predicate)
      sentences.push({
        about: CLOSED.includes(happening.type) ? null : who,
        words: `${name(who)} ${predicate}`,
        changes: [],
      });
    if (happening.type !== 'changed') continue;
    const { stat, by, why } = happening;
    if (sentences.at(-1)?.about !== who) sentences.push({ about: who, words: name(who), changes: [] });
    const cause = stat === 'dodge' && why === 'hit' ? 'as it dodges the hit' : why && CAUSES[why];
    sentences.at(-1)?.changes.push([changeText(who, stat, by), cause].filter(Boolean).join(' '));
  }
  return sentences
    .map(({ words, changes }) => `${words}${changes.length > 0 ? `: ${changes.join(', ')}` : ''}.`)
    .join(' ');
}

export interface Entry {
  /** Which move of the journey it was, from 1. */
  number: number;
  happenings: Happening[];
  /** Null for the road's own. */
  mover: string | null;
}

export function entriesOf({ log, movesMade }: Seen): Entry[] {
  return log.map((happenings, place) => {
    const first = happenings.find(({ type }) => type !== 'changed');
    return {
      number: movesMade - log.length + place + 1,
      happenings,
      mover: first && 'who' in first ? first.who : null,
    };
  });
}

/** A person's latest move, and all since. */
export function latestEntries(journey: Seen): Entry[] {
  const entries = entriesOf(journey);
  const own = entries.findLastIndex(({ mover }) => isHeroClass(mover) && journey.seats[mover].player === 'person');
  return entries.slice(Math.max(0, own));
}

export const FIRST_ENTRY = 'Three rivals, and one torch.';

export const WAY_IS_CLEAR = 'The way is clear!';
