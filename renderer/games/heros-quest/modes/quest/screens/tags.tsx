import './tags.css';
import type { ReactElement } from 'react';
import { capitalised, counted } from '../../../../../core/words';
import { Icon } from '../../../../../ui/components/icon';
import { Meter } from '../../../../../ui/components/meter';
import { Tipped } from '../../../../../ui/components/tipped';
import { classes } from '../../../../../ui/format';
import type { HeroClass } from '../../../common/content/rule-sets';
import { MOVE_ICONS } from '../../../common/screens/actions';
import type { Fight } from '../rules/fight';
import type { Monster } from '../rules/monster';
import { othersThan } from '../rules/trust';
import type { Seen } from '../schema';
import { feelingOf, GLORY_RULES, type Label, lastingLabels, trustText } from '../text/explanations';
import { nameIn, signed } from '../text/names';
import { figureOf } from './art';
import { SIGNS } from './icons';

export function Chips({ labels }: { labels: Label[] }): ReactElement[] {
  return labels.map(({ word, rule }) => (
    <Tipped key={word} className="journey-chip" tip={rule}>
      {word}
    </Tipped>
  ));
}

function Amount({
  kind,
  icon,
  tip,
  children,
}: {
  kind: string;
  icon: string;
  tip: string;
  children: string | number;
}): ReactElement {
  return (
    <Tipped className={`journey-amount ${kind}`} role="img" aria-label={tip} tip={tip}>
      <Icon svg={icon} />
      <b key={children}>{children}</b>
    </Tipped>
  );
}

function Trust({ journey, hero, other }: { journey: Seen; hero: HeroClass; other: HeroClass }): ReactElement {
  const trust = journey.party[hero].trust[other];
  const tip = trustText(nameIn(journey, hero), nameIn(journey, other), trust);
  return (
    <Tipped className={`journey-amount ${feelingOf(trust)}`} role="img" aria-label={tip} tip={tip}>
      <i className="journey-face" style={{ backgroundImage: `url("${figureOf(other)}")` }} />
      <b key={trust}>{trust === 0 ? 0 : signed(trust)}</b>
    </Tipped>
  );
}

export function HeroTag({
  journey,
  hero,
  isActive,
}: {
  journey: Seen;
  hero: HeroClass;
  isActive: boolean;
}): ReactElement {
  const { hero: snapshot, renown } = journey.party[hero];
  const { name, health, energy, special, healthPotions, energyPotions } = snapshot;
  const specialName = hero === 'ranger' ? 'arrows' : 'rage';
  return (
    <section className={classes('journey-tag panel', isActive && 'active')} aria-label={name} aria-current={isActive}>
      <Meter label={nameIn(journey, hero)} tone="health" {...health} />
      <p>
        <Amount kind="energy" icon={SIGNS.energy} tip={`${energy.value} of ${energy.most} energy`}>
          {energy.value}
        </Amount>
        {hero !== 'mage' && (
          <Amount
            kind={specialName}
            icon={SIGNS[specialName]}
            tip={`${capitalised(specialName)}: ${special.value} of ${special.most}`}
          >
            {hero === 'ranger' ? special.value : `${special.value}/${special.most}`}
          </Amount>
        )}
        <Amount kind="health" icon={MOVE_ICONS['health-potion']} tip={counted(healthPotions, 'health potion')}>
          {healthPotions}
        </Amount>
        <Amount kind="energy" icon={MOVE_ICONS['energy-potion']} tip={counted(energyPotions, 'energy potion')}>
          {energyPotions}
        </Amount>
      </p>
      <p>
        <Amount kind="glory" icon={SIGNS.glory} tip={`${renown.glory} glory. ${GLORY_RULES}`}>
          {renown.glory}
        </Amount>
        <small>trusts</small>
        {othersThan(hero).map((other) => (
          <Trust key={other} journey={journey} hero={hero} other={other} />
        ))}
      </p>
    </section>
  );
}

export function MonsterTag({ fight, monster }: { fight: Fight; monster: Monster }): ReactElement {
  const { id, health, maxHealth, glory } = monster;
  const name = nameIn(fight.setting, id);
  return (
    <section className={classes('journey-tag panel', fight.waiting[0] === id && 'active')} aria-label={name}>
      <Meter label={name} tone="health" value={health} most={maxHealth} />
      <p>
        <Amount kind="glory" icon={SIGNS.glory} tip={`${glory} glory for the felling blow`}>
          {glory}
        </Amount>
        <Chips labels={lastingLabels(fight, monster)} />
      </p>
    </section>
  );
}
