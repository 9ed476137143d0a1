import './glade.css';
import type { CSSProperties, ReactElement } from 'react';
import arrow from '../../../../assets/art/heros-quest/arrow.svg';
import campfire from '../../../../assets/art/heros-quest/campfire.svg';
import fireball from '../../../../assets/art/heros-quest/fireball.svg';
import { capitalised } from '../../../core/words';
import { classes } from '../../../ui/format';
import { CLASSES, type HeroClass } from '../content/rule-sets';
import type { Frame } from '../rules/match';
import type { QuestEvent } from '../rules/moves';
import { figureOf, POSES } from './art';

/** In rem from the middle of the glade. */
const PLACES: Record<HeroClass, number> = { ranger: -20, mage: 0, barbarian: 20 };
const MISSILES: Partial<Record<HeroClass, string>> = { ranger: arrow, mage: fireball };

function span(from: HeroClass, to: HeroClass): CSSProperties {
  return {
    '--from': `${PLACES[from]}rem`,
    '--to': `${PLACES[to]}rem`,
    '--facing': Math.sign(PLACES[to] - PLACES[from]),
  } as CSSProperties;
}

/** The number that floats up from a hero. */
function floatingOver(hero: HeroClass, event: QuestEvent): [kind: string, text: string] | null {
  if (('target' in event ? event.target : event.hero) !== hero) return null;
  switch (event.type) {
    case 'attacked':
      return event.damage > 0 ? ['harm', `−${event.damage}`] : ['plain', 'Miss'];
    case 'healed':
      return ['cure', `+${event.health}`];
    case 'rested':
      return ['energy', 'Rests'];
    case 'drank':
      return [event.potion === 'health' ? 'cure' : 'energy', `+${event.amount}`];
    case 'gathered':
      return ['plain', `+${event.arrows} arrows`];
    case 'chilled':
      return ['cold', `−${event.damage} cold`];
    default:
      return null;
  }
}

function Figure({ hero, frame: { number, position, events } }: { hero: HeroClass; frame: Frame }): ReactElement {
  const { health, special } = position.heroes[hero];
  const [deed] = events;
  const aim = deed && 'target' in deed && deed.hero === hero && deed.target !== hero ? deed.target : null;
  const isStruck = deed?.type === 'attacked' && deed.target === hero && deed.damage > 0;
  const falls = events.some((event) => event.type === 'fell' && event.hero === hero);
  const act = falls ? 'falls' : aim ? 'strikes' : isStruck && 'flinches';
  const isRaging = hero === 'barbarian' && health.value > 0;
  const style = {
    ...span(hero, aim ?? (hero === 'barbarian' ? 'mage' : 'barbarian')),
    '--rage': special.value / (special.most || 1),
  } as CSSProperties;

  return (
    <div className={classes('quest-figure', hero, act, health.value === 0 && 'down')} style={style}>
      <div key={act ? number : 'still'}>
        {isRaging && <i className="quest-rage" />}
        {POSES.map((pose) => (
          <img key={pose} className={pose} src={figureOf(hero, pose)} alt="" />
        ))}
      </div>
      {events.map((event) => {
        const [kind, text] = floatingOver(hero, event) ?? [];
        return (
          text && (
            <b key={`${number} ${event.type}`} className={`floating ${kind}`}>
              {text}
            </b>
          )
        );
      })}
    </div>
  );
}

function D20({ roll, band }: { roll: number; band: string }): ReactElement {
  return (
    <div className="quest-d20">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path d="M0-48 42-24V24L0 48-42 24V-24Z" fill="#7d1630" />
        <path d="M0-48 42-24 0-30ZM0-48-42-24 0-30Z" fill="#d8465f" />
        <path d="M0-30 42-24 29 19ZM0-30-42-24-29 19Z" fill="#a8213f" />
        <path d="M0-30 29 19H-29Z" fill="#c42a4a" />
        <path
          d="M0-48 42-24V24L0 48-42 24V-24ZM0-30 29 19H-29ZM0-48V-30L42-24 29 19 42 24M0-30-42-24-29 19-42 24M-29 19 0 48 29 19"
          fill="none"
          stroke="#ffdf8a"
          strokeWidth="1.6"
          strokeLinejoin="round"
        />
        <text y="12" textAnchor="middle" fontSize="27" fontWeight="700" fill="#fff">
          {roll}
        </text>
      </svg>
      <b>{capitalised(band)}</b>
    </div>
  );
}

/** The three figures, acting out the latest move. The log says the same in words. */
export function Glade({ frame }: { frame: Frame }): ReactElement {
  const { number, events, position } = frame;
  const attack = events.find((event) => event.type === 'attacked');
  const missile = attack && MISSILES[attack.hero];
  const allies = CLASSES.filter((hero) => position.heroes[hero].allied);
  return (
    <div className="quest-glade" aria-hidden>
      <img className="quest-fire" src={campfire} alt="" />
      {allies.map((hero) => (
        <i key={hero} className="quest-bond" style={span('mage', hero)} />
      ))}
      {CLASSES.map((hero) => (
        <Figure key={hero} hero={hero} frame={frame} />
      ))}
      {attack && missile && (
        <img
          key={`missile ${number}`}
          className={classes('quest-missile', attack.damage === 0 && 'wide')}
          src={missile}
          alt=""
          style={span(attack.hero, attack.target)}
        />
      )}
      {attack && <D20 key={number} roll={attack.roll} band={attack.band} />}
    </div>
  );
}
