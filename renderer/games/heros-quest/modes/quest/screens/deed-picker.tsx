import { type ReactElement, useState } from 'react';
import { isolated } from '../../../../../core/words';
import { GLYPHS } from '../../../../../ui/components/icon';
import { ActionGrid, type GridAction } from '../../../common/screens/action-grid';
import { costOf, deedsFor } from '../rules/deeds';
import type { Action, Deed } from '../rules/field';
import type { MonsterFight } from '../rules/monster-fight';
import type { Seen } from '../rules/moves';
import { aboutAction, offerFor, refusalTextFor } from '../text/offers';
import { actionName, costText, nameIn } from '../text/story';
import { iconOf } from './icons';

interface DeedPickerProps {
  journey: Seen;
  fight: MonsterFight;
  play(deed: Deed): void;
}

/** A hero's turn against monsters: first the move, and then its target if there is a choice of those. */
export function DeedPicker({ journey, fight, play }: DeedPickerProps): ReactElement {
  const [aiming, setAiming] = useState<Action | null>(null);
  const { heroClass, name } = fight.hero;

  const buttonFor = (action: Action): GridAction => {
    const [deed, another] = deedsFor(fight, action);
    const offer = deed && !another ? offerFor(journey, deed) : null;
    const refusal = refusalTextFor(fight, action);
    const cost = costText(heroClass, costOf(heroClass, action));
    const about = offer && action === 'attack' ? '' : aboutAction(heroClass, action);
    return {
      title:
        actionName(heroClass, action) +
        (offer && deed?.target ? `: ${nameIn(journey, deed.target)}` : another ? '…' : ''),
      icon: iconOf(heroClass, action),
      refusal,
      brief: offer ? `${cost} · ${offer.brief}` : cost,
      detail: `${about} ${refusal ?? offer?.detail ?? ''}`,
      take: () => (deed && !another ? play(deed) : setAiming(action)),
    };
  };
  if (!aiming) return <ActionGrid heading={`${isolated(name)}’s turn`} actions={fight.actions.map(buttonFor)} />;

  const targets = deedsFor(fight, aiming).map((deed) => ({
    title: nameIn(journey, deed.target ?? heroClass),
    icon: iconOf(heroClass, aiming),
    refusal: null,
    ...offerFor(journey, deed),
    take: () => play(deed),
  }));
  const back = (): void => setAiming(null);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons within.
    <div
      className="journey-aiming"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        back();
      }}
    >
      <ActionGrid
        heading={`${actionName(heroClass, aiming)}: choose a target`}
        actions={[
          ...targets,
          {
            title: 'Back',
            icon: GLYPHS.back,
            refusal: null,
            brief: 'Another move',
            detail: 'Nothing is spent.',
            take: back,
          },
        ]}
      />
    </div>
  );
}
