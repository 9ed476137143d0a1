import './portrait.css';
import type { CSSProperties, ReactElement } from 'react';
import bear from '~icons/game-icons/bear-face';
import cat from '~icons/game-icons/cat';
import fox from '~icons/game-icons/fox-head';
import frog from '~icons/game-icons/frog-prince';
import owl from '~icons/game-icons/owl';
import dragon from '~icons/game-icons/spiked-dragon-head';
import unicorn from '~icons/game-icons/unicorn';
import knight from '~icons/game-icons/visored-helm';
import wizard from '~icons/game-icons/wizard-face';
import wolf from '~icons/game-icons/wolf-head';
import type { Portrait } from '../../core/players';
import { useObserved } from '../../platform/observable';
import { roster } from '../../platform/players';
import { Button } from '../../ui/components/button';
import { Icon } from '../../ui/components/icon';

const LOOKS: Record<Portrait, [icon: string, enamel: string]> = {
  dragon: [dragon, '#c42a4a'],
  owl: [owl, '#2f6fc4'],
  fox: [fox, '#cf6416'],
  wolf: [wolf, '#56678f'],
  cat: [cat, '#a23a9c'],
  frog: [frog, '#238a4d'],
  bear: [bear, '#8a5226'],
  unicorn: [unicorn, '#c9558f'],
  wizard: [wizard, '#6744c9'],
  knight: [knight, '#188390'],
};

export function Medallion({ portrait }: { portrait: Portrait }): ReactElement {
  const [icon, enamel] = LOOKS[portrait];
  return (
    <span className="medallion" style={{ '--enamel': enamel } as CSSProperties}>
      <Icon svg={icon} />
    </span>
  );
}

/** Who is playing, in the hall's corner. */
export function PlayerBadge({ onClick }: { onClick(): void }): ReactElement | undefined {
  const { players, playing } = useObserved(roster);
  const player = players.find(({ id }) => id === playing);
  return (
    player && (
      <Button
        look="bare"
        className="player-badge corner-left"
        data-tip="Change player"
        aria-label={`${player.name} is playing. Change player`}
        onClick={onClick}
      >
        <Medallion portrait={player.portrait} />
        <b dir="auto">{player.name}</b>
      </Button>
    )
  );
}
