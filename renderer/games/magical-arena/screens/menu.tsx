import type { ReactElement, ReactNode } from 'react';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { BestMode, Front, OtherMode } from '../../../ui/components/front';
import { TheOriginal, TryThisFirst } from '../../../ui/components/ribbon';
import { CHAMPIONS } from '../common/content/champions';
import { figureOf, pictureOf } from '../common/screens/art';
import type { ModeName } from '../common/screens/help-topic';
import { storedArena } from '../documents';
import { FIGHTERS } from '../modes/ascent/content/fighters';
import { ASCENT_INVITATION, nextClimbText } from '../modes/ascent/text/climb';
import { DUEL_INVITATION } from '../modes/duel/text';
import { invitationAfter } from '../modes/gauntlet/text';

interface MenuProps {
  goHome(): void;
  /** Takes up the unfinished climb, or begins one. */
  climb(): void;
  open(mode: ModeName): void;
  /** The ways back into a duel. */
  children: ReactNode;
}

export function Menu({ goHome, climb, open, children }: MenuProps): ReactElement {
  const { championsBeaten, ascent } = useObserved(storedArena);
  const next = CHAMPIONS[championsBeaten];
  const run = ascent.climb?.run;
  const actions = (
    <>
      <Button look="primary" first onClick={climb}>
        {run ? `Continue from floor ${run.floor + 1}` : 'Enter the tower'}
      </Button>
      <Button onClick={() => open('ascent')}>Choose a fighter</Button>
    </>
  );
  return (
    <Front title="Magical Arena" goHome={goHome}>
      <BestMode
        name="The Ascent"
        scene={pictureOf('tower-top')}
        figure={figureOf(FIGHTERS[(run ?? ascent.form).fighter].figure)}
        actions={actions}
      >
        <p>{ASCENT_INVITATION}</p>
        <small>{nextClimbText(run ?? ascent.form)}</small>
        {ascent.runs === 0 && !run && <TryThisFirst />}
      </BestMode>
      <div className="stack">
        <OtherMode name="Duel" figures={[figureOf('player-a'), figureOf('player-b')]} open={() => open('duel')}>
          {DUEL_INVITATION}
          <TheOriginal />
        </OtherMode>
        <div className="row">{children}</div>
        <OtherMode
          name="The Gauntlet"
          figures={[next ? figureOf(next.id) : pictureOf('laurel')]}
          open={() => open('gauntlet')}
        >
          {invitationAfter(championsBeaten)}
        </OtherMode>
      </div>
    </Front>
  );
}
