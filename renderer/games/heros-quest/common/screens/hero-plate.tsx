import type { ReactElement } from 'react';
import arrow from '~icons/game-icons/broadhead-arrow';
import flame from '~icons/game-icons/flame';
import healthPotion from '~icons/game-icons/health-potion';
import energyPotion from '~icons/game-icons/potion-ball';
import { range } from '../../../../core/lists';
import { capitalised, counted } from '../../../../core/words';
import { Icon } from '../../../../ui/components/icon';
import { Meter } from '../../../../ui/components/meter';
import { Tipped } from '../../../../ui/components/tipped';
import { classes } from '../../../../ui/format';
import type { HeroClass } from '../content/rule-sets';
import type { HeroSnapshot } from '../rules/hero';
import type { Seats } from '../rules/seats';

function Pips({
  icon,
  kind,
  lit,
  of = lit,
  label,
}: {
  icon: string;
  kind: string;
  lit: number;
  of?: number;
  label: string;
}): ReactElement {
  return (
    <Tipped className={`quest-pips ${kind}`} role="img" aria-label={label} tip={label}>
      {range(of).map((place) => (
        <Icon key={place} svg={icon} className={classes(place >= lit && 'spent')} />
      ))}
    </Tipped>
  );
}

interface HeroPlateProps {
  hero: HeroClass;
  snapshot: HeroSnapshot;
  player: Seats[HeroClass]['player'];
  isActive: boolean;
}

export function HeroPlate({ hero, snapshot, player, isActive }: HeroPlateProps): ReactElement {
  const { name, health, energy, healthPotions, energyPotions, special, allied } = snapshot;
  const role = player === 'person' ? name !== capitalised(hero) && capitalised(hero) : `${capitalised(player)} bot`;
  return (
    <section
      className={classes('quest-plate panel', isActive && 'active', health.value === 0 && 'fallen')}
      aria-label={name}
      aria-current={isActive}
    >
      <header>
        <h2 dir="auto">{name}</h2>
        <small>{health.value === 0 ? 'Fallen' : [role, allied && 'In a truce'].filter(Boolean).join(' · ')}</small>
      </header>
      <Meter label="Health" tone="health" {...health} />
      <Meter label="Energy" tone="energy" {...energy} />
      <footer>
        <span>
          <Pips icon={healthPotion} kind="health" lit={healthPotions} label={counted(healthPotions, 'health potion')} />
          <Pips icon={energyPotion} kind="energy" lit={energyPotions} label={counted(energyPotions, 'energy potion')} />
        </span>
        {hero === 'ranger' && (
          <Pips
            icon={arrow}
            kind="quiver"
            lit={special.value}
            of={special.most}
            label={`${special.value} of ${special.most} arrows`}
          />
        )}
        {hero === 'barbarian' && (
          <Pips
            icon={flame}
            kind="rage"
            lit={special.value}
            of={special.most}
            label={`Rage ${special.value} of ${special.most}`}
          />
        )}
      </footer>
    </section>
  );
}
