import './glade.css';
import type { CSSProperties, ReactElement } from 'react';
import campfire from '../../../../../assets/art/heros-quest/campfire.svg';
import { counted } from '../../../../core/words';
import { CLASSES, type HeroClass } from '../content/rule-sets';
import type { Frame } from '../rules/hero-fight';
import type { FightEvent } from '../rules/moves';
import { heroPicture } from './art';
import { D20, Figure, Missile, span } from './figure';

/** In rem from the middle of the glade. */
const PLACES: Record<HeroClass, number> = { ranger: -20, mage: 0, barbarian: 20 };

const between = (from: HeroClass, to: HeroClass): CSSProperties => span(PLACES[from], PLACES[to]);

/** The number that floats up from a hero. */
function floatingOver(hero: HeroClass, event: FightEvent): [kind: string, text: string] | null {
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
      return ['plain', `+${counted(event.arrows, 'arrow')}`];
    case 'chilled':
      return ['cold', `−${event.damage} cold`];
    default:
      return null;
  }
}

function Rival({ hero, frame: { number, position, events } }: { hero: HeroClass; frame: Frame }): ReactElement {
  const { health, special } = position.heroes[hero];
  const [deed] = events;
  const aim = deed && 'target' in deed && deed.hero === hero && deed.target !== hero ? deed.target : null;
  const isStruck = deed?.type === 'attacked' && deed.target === hero && deed.damage > 0;
  const falls = events.some((event) => event.type === 'fell' && event.hero === hero);
  const strikes = aim && (hero === 'barbarian' ? 'charges' : 'strikes');

  return (
    <Figure
      pictureIn={(pose) => heroPicture(hero, pose)}
      span={between(hero, aim ?? (hero === 'barbarian' ? 'mage' : 'barbarian'))}
      beat={number}
      act={falls ? 'falls' : (strikes ?? (isStruck ? 'flinches' : null))}
      isDown={health.value === 0}
      rage={hero === 'barbarian' ? special.value / special.most : undefined}
    >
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
    </Figure>
  );
}

/** The three figures, acting out the latest move. The log says the same in words. */
export function Glade({ frame }: { frame: Frame }): ReactElement {
  const { number, events, position } = frame;
  const attack = events.find((event) => event.type === 'attacked');
  const allies = CLASSES.filter((hero) => position.heroes[hero].allied);
  return (
    <div className="quest-glade" aria-hidden>
      <img className="quest-fire" src={campfire} alt="" />
      {allies.map((hero) => (
        <i key={hero} className="quest-bond" style={between('mage', hero)} />
      ))}
      {CLASSES.map((hero) => (
        <Rival key={hero} hero={hero} frame={frame} />
      ))}
      {attack && (
        <Missile
          key={`missile ${number}`}
          from={attack.hero}
          span={between(attack.hero, attack.target)}
          misses={attack.damage === 0}
        />
      )}
      {attack && <D20 key={number} roll={attack.roll} band={attack.band} />}
    </div>
  );
}
