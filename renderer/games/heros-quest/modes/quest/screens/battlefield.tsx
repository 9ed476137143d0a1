import type { ReactElement } from 'react';
import shield from '~icons/game-icons/shield';
import { Icon } from '../../../../../ui/components/icon';
import { Meter } from '../../../../../ui/components/meter';
import { classes } from '../../../../../ui/format';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { D20, Figure, Missile, span } from '../../../common/screens/figure';
import { MONSTERS } from '../content/monsters';
import type { Happening } from '../rules/field';
import { isHarmful } from '../rules/monster';
import { isHeroClass, type MonsterFight } from '../rules/monster-fight';
import type { Seen } from '../rules/moves';
import type { MonsterFightSnapshot, MonsterSnapshot } from '../schema';
import { gainText, intentText, nameIn, signed } from '../text/story';
import { figureOf } from './art';
import { ACT_ICONS } from './icons';

/** In rem from the middle. Monsters stand by how many there are. */
const HERO_PLACES: Record<HeroClass, number> = { ranger: -26, mage: -17, barbarian: -8 };
const MONSTER_PLACES = [[16], [10.5, 23], [5.6, 15.8, 26]];

function floatingOver(who: string, happenings: Happening[]): [kind: string, text: string][] {
  const own = happenings.filter((happening) => happening.who === who);
  const hits = own.filter((happening) => happening.type === 'hit');
  const lost = hits.reduce((total, { damage }) => total + damage, 0);
  const gain = own.find((happening) => happening.type === 'gained');
  const glory = own.reduce((total, happening) => total + (happening.type === 'honoured' ? happening.glory : 0), 0);
  const floats: ([string, string] | false | undefined)[] = [
    hits.length > 0 && (lost > 0 ? ['harm', `−${lost}`] : ['plain', hits[0]?.blow?.damage === 0 ? 'Miss' : 'Blocked']),
    hits.length === 0 && gain && [gain.what === 'health' ? 'cure' : 'energy', gainText(gain)],
    glory !== 0 && ['glory', `${signed(glory)} glory`],
  ];
  return floats.filter((each) => Array.isArray(each));
}

function MonsterPlate({
  journey,
  monster,
  isNext,
}: {
  journey: Seen;
  monster: MonsterSnapshot;
  isNext: boolean;
}): ReactElement {
  const { id, kind, health, intent, block, bleeding, mark, loot } = monster;
  const notes = [
    `${MONSTERS[kind].glory + loot} glory`,
    block && `blocks ${block}`,
    bleeding && `bleeds ${bleeding}`,
    mark && `marked +${mark}`,
  ];
  return (
    <section className={classes('journey-monster panel', isNext && 'active')} aria-label={nameIn(journey, id)}>
      <Meter label={nameIn(journey, id)} tone="health" {...health} />
      <small>{notes.filter(Boolean).join(' · ')}</small>
      <b className={classes('journey-intent', intent && isHarmful(intent.act) && 'harmful')}>
        {intent && <Icon svg={ACT_ICONS[intent.act]} />} {intentText(journey, intent)}
      </b>
    </section>
  );
}

interface BattlefieldProps {
  journey: Seen;
  skirmish: MonsterFightSnapshot;
  fight: MonsterFight;
  /** Those of the latest move. */
  happenings: Happening[];
}

/** Heroes and monsters, acting out the latest move, with what each monster will do next. */
export function Battlefield({
  journey,
  skirmish: { monsters, waiting },
  fight,
  happenings,
}: BattlefieldProps): ReactElement {
  const beat = journey.movesMade;
  const [mover] = happenings;
  const hits = happenings.filter((happening) => happening.type === 'hit').filter(({ by }) => by === mover?.who);
  const roll = hits.find(({ blow }) => blow)?.blow;
  const placeOf = (who: string): number =>
    isHeroClass(who)
      ? HERO_PLACES[who]
      : (MONSTER_PLACES[monsters.length - 1]?.[monsters.findIndex(({ id }) => id === who)] ?? 0);

  const acting = (who: string): Pick<Parameters<typeof Figure>[0], 'span' | 'beat' | 'act'> => {
    const has = (type: Happening['type']): boolean =>
      happenings.some((each) => each.who === who && each.type === type && (each.type !== 'hit' || each.damage > 0));
    const victim = who === mover?.who ? hits[0]?.who : undefined;
    const reaches = victim && (who === 'barbarian' || (mover?.type === 'moved' && mover.act === 'attack'));
    const moves =
      who === mover?.who &&
      (mover.type === 'moved'
        ? mover.act !== null
        : hits.length > 0 || 'target' in (mover.type === 'did' ? mover.deed : {}));
    const act = has('downed') ? 'falls' : reaches ? 'charges' : moves ? 'strikes' : has('hit') ? 'flinches' : null;
    return { span: span(placeOf(who), victim ? placeOf(victim) : 0), beat, act };
  };
  const floats = (who: string): ReactElement[] =>
    floatingOver(who, happenings).map(([kind, text]) => (
      <b key={`${beat} ${kind}`} className={`floating ${kind}`} aria-hidden>
        {text}
      </b>
    ));

  return (
    <div className="quest-glade journey-field">
      {CLASSES.map((heroClass) => {
        const hero = fight.party[heroClass];
        const { special } = journey.party[heroClass].hero;
        const threat = hero.isAlive ? fight.threatTo(hero) : 0;
        return (
          <Figure
            key={heroClass}
            pictureIn={(pose) => figureOf(heroClass, pose)}
            {...acting(heroClass)}
            isDown={!hero.isAlive}
            rage={heroClass === 'barbarian' ? special.value / special.most : undefined}
          >
            {floats(heroClass)}
            <p className="journey-threat">
              <span className="unseen">{nameIn(journey, heroClass)}: </span>
              {threat > 0 && (
                <b className={classes(fight.isDoomed(hero) && 'fatal')}>
                  {fight.isDoomed(hero) ? `${threat} coming: deadly!` : `${threat} coming`}
                </b>
              )}
              {hero.block > 0 && (
                <b className="block">
                  <Icon svg={shield} /> Blocks {hero.block}
                </b>
              )}
            </p>
          </Figure>
        );
      })}
      {monsters.map((monster) => (
        <Figure
          key={monster.id}
          pictureIn={(pose) => figureOf(monster.kind, pose)}
          {...acting(monster.id)}
          isDown={monster.health.value === 0}
          className={classes('monster', MONSTERS[monster.kind].isBoss && 'boss')}
        >
          {floats(monster.id)}
          {monster.health.value > 0 && (
            <MonsterPlate journey={journey} monster={monster} isNext={waiting[0] === monster.id} />
          )}
        </Figure>
      ))}
      {hits.map(({ by, who, blow }, nth) =>
        blow && isHeroClass(by) ? (
          // biome-ignore lint/suspicious/noArrayIndexKey: two arrows can fly at one monster.
          <Missile key={`${beat} ${nth}`} from={by} span={span(placeOf(by), placeOf(who))} misses={blow.damage === 0} />
        ) : null,
      )}
      {roll && <D20 key={`roll ${beat}`} roll={roll.roll} band={roll.band} />}
    </div>
  );
}
