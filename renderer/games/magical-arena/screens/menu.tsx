import type { ReactElement, ReactNode } from 'react';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { TryThisFirst } from '../../../ui/components/ribbon';
import { Screen } from '../../../ui/components/screen';
import { CHAMPIONS } from '../common/content/champions';
import { figureOf, pictureOf } from '../common/screens/art';
import { storedArena } from '../documents';
import { climbInvitation } from '../modes/ascent/text/climb';
import { DUEL_INVITATION } from '../modes/duel/text';
import { invitationAfter } from '../modes/gauntlet/text';

export type Door = 'ascent' | 'gauntlet' | 'duel';

/** The three modes. `children` are the ways back into a duel. */
export function Menu({
  goHome,
  open,
  children,
}: {
  goHome(): void;
  open(door: Door): void;
  children: ReactNode;
}): ReactElement {
  const { unfinished, championsBeaten, ascent } = useObserved(storedArena);
  const next = CHAMPIONS[championsBeaten];
  return (
    <Screen className="arena-menu" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">Magical Arena</h1>
      <div className="row">
        <Button look="bare" className="card panel" first={!unfinished} onClick={() => open('ascent')}>
          <span className="arena-tower" style={{ backgroundImage: `url("${pictureOf('tower-top')}")` }}>
            <img src={figureOf('trickster')} alt="" />
          </span>
          <b>The Ascent</b> {climbInvitation(ascent.climb)}
          {ascent.runs === 0 && !ascent.climb && <TryThisFirst />}
        </Button>
        <Button look="bare" className="card panel" onClick={() => open('gauntlet')}>
          <span>
            <img src={next ? figureOf(next.id) : pictureOf('laurel')} alt="" />
          </span>
          <b>The Gauntlet</b> {invitationAfter(championsBeaten)}
        </Button>
        <Button look="bare" className="card panel" onClick={() => open('duel')}>
          <span>
            <img src={figureOf('player-a')} alt="" />
            <img src={figureOf('player-b')} alt="" className="mirrored" />
          </span>
          <b>Duel</b> {DUEL_INVITATION}
        </Button>
      </div>
      <div className="row">{children}</div>
    </Screen>
  );
}
