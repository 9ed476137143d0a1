import type { ComponentProps, ReactElement } from 'react';
import { sum } from '../../../../../core/lists';
import { D20, type Figure, Missile, span } from '../../../common/screens/figure';
import type { Happening, Stat } from '../happenings';
import { isAimedBlow } from '../rules/monster';
import type { Entry } from '../text/log';
import { changeText, signed } from '../text/names';

/** Where each figure stands, in rem from the middle of the stage. */
export type Places = Record<string, number>;

type Acting = Pick<ComponentProps<typeof Figure>, 'span' | 'beat' | 'act'>;

function actIn({ happenings, mover }: Entry, who: string): { act: Acting['act']; victim?: string | undefined } {
  const own = happenings.filter((happening) => 'who' in happening && happening.who === who);
  if (own.some(({ type }) => type === 'fell')) return { act: 'falls' };
  if (mover !== who) {
    const isHurt = own.some((each) => each.type === 'changed' && each.stat === 'health' && each.by < 0);
    return { act: isHurt ? 'flinches' : null };
  }
  const victim = own.find((each) => each.type === 'struck' || each.type === 'rolled')?.target;
  const reaches = who === 'barbarian' || own.some((each) => each.type === 'moved' && isAimedBlow(each.act));
  const target = own.find((each) => each.type === 'did')?.target ?? undefined;
  const acts = victim || (target && target !== who) || own.some(({ type }) => type === 'moved');
  return { act: victim && reaches ? 'charges' : acts ? 'strikes' : null, victim: victim ?? target };
}

/** A figure acts out the latest of some moves in which it has a part. */
export function actingOf(who: string, entries: Entry[], places: Places): Acting {
  const place = places[who] ?? 0;
  const part = entries.map((entry) => ({ beat: entry.number, ...actIn(entry, who) })).findLast(({ act }) => act);
  const across = place > 0 ? 0 : place + 1;
  const to = part?.victim && part.victim !== who ? (places[part.victim] ?? across) : across;
  return { span: span(place, to), beat: part?.beat ?? 0, act: part?.act ?? null };
}

const SHOWN_GAINS: Stat[] = ['block', 'opening', 'energy', 'special', 'might'];

function floatsIn(happenings: Happening[], who: string): [kind: string, text: string][] {
  const changes = happenings.flatMap((each) => (each.type === 'changed' && each.who === who ? each : []));
  const total = (stat: Stat): number => sum(changes.map((each) => (each.stat === stat ? each.by : 0)));
  const [health, glory] = [total('health'), total('glory')];
  const isMissed = happenings.some((each) => (each.type === 'rolled' || each.type === 'struck') && each.target === who);
  const miss = total('dodge') < 0 ? 'Dodged' : happenings.some(({ type }) => type === 'struck') ? 'Blocked' : 'Miss';
  const hasRolled = happenings.some((each) => each.type === 'rolled' && each.who === who);
  const gain = hasRolled ? undefined : changes.find(({ stat, by }) => by > 0 && SHOWN_GAINS.includes(stat));
  const floats: [string, string][] = glory === 0 ? [] : [['glory', `${signed(glory)} glory`]];
  if (health !== 0) floats.push([health < 0 ? 'harm' : 'cure', signed(health)]);
  else if (isMissed) floats.push(['plain', miss]);
  else if (gain) floats.push(['energy', changeText(who, gain.stat, gain.by)]);
  return floats;
}

export function Floats({ who, entries }: { who: string; entries: Entry[] }): ReactElement[] {
  return entries.flatMap(({ number, happenings }) =>
    floatsIn(happenings, who).map(([kind, text]) => (
      <b key={`${number} ${kind}`} className={`floating ${kind}`} aria-hidden>
        {text}
      </b>
    )),
  );
}

/** The arrows, fireballs and die of the latest move that rolled. */
export function Flights({ entries, places }: { entries: Entry[]; places: Places }): ReactElement | null {
  const entry = entries.findLast(({ happenings }) => happenings.some(({ type }) => type === 'rolled'));
  const rolls = entry?.happenings.filter((happening) => happening.type === 'rolled') ?? [];
  const [first] = rolls;
  if (!entry || !first) return null;
  return (
    <div key={entry.number} className="journey-flights" aria-hidden>
      {rolls.map(({ who, target, band }, nth) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two arrows can fly at one monster.
        <Missile key={nth} from={who} span={span(places[who] ?? 0, places[target] ?? 0)} misses={band === 'miss'} />
      ))}
      <D20 roll={first.roll} band={first.band} />
    </div>
  );
}
