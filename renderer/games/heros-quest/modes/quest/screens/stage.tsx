import './stage.css';
import './stage-large-text.css';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../../../ui/components/icon';
import { Tipped } from '../../../../../ui/components/tipped';
import { classes } from '../../../../../ui/format';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { Figure } from '../../../common/screens/figure';
import type { Fight } from '../rules/fight';
import { isHarmful, type Monster } from '../rules/monster';
import { enemyOf } from '../rules/trust';
import type { Seen } from '../schema';
import { HUNTING_RULE, heroLabels, intentText, passingLabels, threatText } from '../text/explanations';
import { linesAt } from '../text/halts';
import type { Entry } from '../text/log';
import { nameIn } from '../text/names';
import { actingOf, Flights, Floats, type Places } from './acting';
import { figureOf } from './art';
import { ACT_ICONS } from './icons';
import { Chips, HeroTag, MonsterTag } from './tags';

/** In rem from the middle, where the style sheet puts them. Monsters stand by how many there are. */
const FRIENDS: Places = { ranger: -26.3, mage: -15.9, barbarian: -5.5 };
const RIVALS: Places = { ranger: -21, mage: 0, barbarian: 21 };
const MONSTER_PLACES = [[15.9], [8.1, 23.7], [5.5, 15.9, 26.3]];

/** The figures that a click can aim a move at. */
export type Aims = Record<string, () => void>;

interface StageProps {
  journey: Seen;
  fight: Fight | null;
  turn: string | null;
  /** The moves that are still being acted out. */
  entries: Entry[];
  aims: Aims;
  /** What stands opposite the heroes when no monsters do. */
  children?: ReactNode;
}

interface PostProps extends Omit<StageProps, 'children'> {
  places: Places;
}

function Target({ journey, aims, who }: Pick<StageProps, 'journey' | 'aims'> & { who: string }): ReactNode {
  const aim = aims[who];
  return (
    aim && (
      <button
        type="button"
        className="journey-target"
        tabIndex={-1}
        aria-label={`Aim at ${nameIn(journey, who)}`}
        data-use="plays"
        onClick={aim}
      />
    )
  );
}

/** What is coming to a hero, or in the last fight whom a companion is after. */
function Peril({ journey, fight, hero }: { journey: Seen; fight: Fight; hero: HeroClass }): ReactNode {
  const [threat, isDoomed] = [fight.threatTo(fight.party[hero]), fight.isDoomed(fight.party[hero])];
  if (fight.isLast && fight.heroes.length === CLASSES.length && journey.seats[hero].player !== 'person')
    return (
      <Tipped className="journey-intent harmful" tip={HUNTING_RULE}>
        Hunts {nameIn(journey, enemyOf(hero, journey.party))}
      </Tipped>
    );
  return (
    threat > 0 && (
      <b className={classes('journey-intent harmful', isDoomed && 'fatal')}>{threatText(threat, isDoomed)}</b>
    )
  );
}

function HeroPost({ hero, line, ...post }: PostProps & { hero: HeroClass; line: string | undefined }): ReactElement {
  const { journey, fight, turn, entries, places } = post;
  const { health, special } = journey.party[hero].hero;
  return (
    <div className="journey-post">
      <div className="journey-overhead">
        {line && <q key={line}>{line}</q>}
        {fight && <Chips labels={heroLabels(fight, fight.party[hero])} />}
        {fight && <Peril journey={journey} fight={fight} hero={hero} />}
      </div>
      <Figure
        pictureIn={(pose) => figureOf(hero, pose)}
        {...actingOf(hero, entries, places)}
        isDown={health.value === 0}
        rage={hero === 'barbarian' ? special.value / special.most : undefined}
      >
        <Floats who={hero} entries={entries} />
        <Target {...post} who={hero} />
      </Figure>
      <HeroTag journey={journey} hero={hero} isActive={turn === hero} />
    </div>
  );
}

function MonsterPost({ monster, ...post }: PostProps & { fight: Fight; monster: Monster }): ReactElement {
  const { fight, entries, places } = post;
  const { id, kind, intent, isBoss, isAlive, hasFled } = monster;
  const stands = isAlive && !hasFled;
  return (
    <div className={classes('journey-post monster', isBoss && 'boss', hasFled && 'fled')}>
      {stands && (
        <div className="journey-overhead">
          <Chips labels={passingLabels(fight, monster)} />
          {fight.waiting.includes(id) && (
            <b className={classes('journey-intent', intent && isHarmful(intent.act) && 'harmful')}>
              {intent && <Icon svg={ACT_ICONS[intent.act]} />} {intentText(fight, monster)}
            </b>
          )}
        </div>
      )}
      <Figure pictureIn={(pose) => figureOf(kind, pose)} {...actingOf(id, entries, places)} isDown={!isAlive}>
        <Floats who={id} entries={entries} />
        <Target {...post} who={id} />
      </Figure>
      <div className="journey-footing">{stands && <MonsterTag fight={fight} monster={monster} />}</div>
    </div>
  );
}

/** Everybody, each with their own numbers below and what is about to happen above. */
export function Stage({ children, ...stage }: StageProps): ReactElement {
  const { journey, fight, entries } = stage;
  const pack = fight?.pack ?? [];
  const places: Places = {
    ...(fight?.isLast ? RIVALS : FRIENDS),
    ...Object.fromEntries(pack.map(({ id }, nth) => [id, MONSTER_PLACES[pack.length - 1]?.[nth] ?? 0])),
  };
  const lines = linesAt(journey);
  return (
    <div className={classes('journey-stage', fight?.isLast && 'last')}>
      <div className="journey-side">
        {CLASSES.map((hero) => (
          <HeroPost
            key={hero}
            {...stage}
            places={places}
            hero={hero}
            line={lines.find(({ who }) => who === hero)?.text}
          />
        ))}
      </div>
      {fight && !fight.isLast && (
        <div className="journey-side">
          {pack.map((monster) => (
            <MonsterPost key={monster.id} {...stage} fight={fight} places={places} monster={monster} />
          ))}
        </div>
      )}
      {children}
      <Flights entries={entries} places={places} />
    </div>
  );
}
