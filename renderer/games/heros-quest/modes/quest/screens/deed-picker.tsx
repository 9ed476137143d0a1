import type { ReactElement } from 'react';
import { at } from '../../../../../core/lists';
import { GLYPHS, Icon } from '../../../../../ui/components/icon';
import { ActionGrid, type GridAction } from '../../../common/screens/action-grid';
import { isHeroClass } from '../rules/adventurer';
import { type Deed, deedsFor } from '../rules/deeds';
import type { Fight } from '../rules/fight';
import type { KnownMove } from '../rules/kit';
import type { Seen } from '../schema';
import { moveExplanation } from '../text/explanations';
import { actionName, costText, nameIn } from '../text/names';
import { briefFor, NOTHING_SPENT, PICK_TO_SEE, previewOf, refusalTextFor, type Stake } from '../text/offers';
import { iconOf, SIGNS } from './icons';

/** Where there is no room for their words, each side's sign stands for them. */
function Stakes({ stakes, inWords = false }: { stakes: Stake[]; inWords?: boolean }): ReactElement[] {
  const shown = [...new Map(stakes.map((stake) => [inWords ? stake.text : stake.side, stake])).values()];
  return shown.map(({ side, text }) => (
    <span key={text} className={`journey-stake ${side}`}>
      <Icon svg={SIGNS[side]} />
      <span className={inWords ? undefined : 'unseen'}> {text}</span>
    </span>
  ));
}

function Cost({ fight: { hero }, move }: { fight: Fight; move: KnownMove }): ReactElement {
  const parts = [
    ['energy', move.energy],
    [hero.id === 'ranger' ? 'arrows' : 'rage', move.special],
    ['health', move.blood],
  ] as const;
  return (
    <span className="journey-cost" role="img" aria-label={costText(hero.id, move)}>
      {parts.map(
        ([kind, amount]) =>
          amount > 0 && (
            <span key={kind} className={`journey-amount ${kind}`}>
              <Icon svg={SIGNS[kind]} />
              {amount}{' '}
            </span>
          ),
      )}
    </span>
  );
}

interface DeedPickerProps {
  journey: Seen;
  fight: Fight;
  /** The move whose target is being picked. */
  aiming: KnownMove | null;
  aim(move: KnownMove | null): void;
  play(deed: Deed): void;
}

function TargetPicker({ journey, fight, aiming, aim, play }: DeedPickerProps & { aiming: KnownMove }): ReactElement {
  const { hero } = fight;
  const targets = deedsFor(fight, hero, aiming).map((deed): GridAction => {
    const { brief, detail, stakes } = previewOf(journey, hero.id, deed);
    return {
      title: nameIn(journey, deed.target ?? hero.id),
      icon: iconOf(hero.id, aiming.action),
      refusal: null,
      brief: (
        <>
          <div>{brief}</div>
          <Stakes stakes={stakes} inWords />
        </>
      ),
      detail,
      take: () => play(deed),
    };
  });
  const back = {
    title: 'Back',
    icon: GLYPHS.back,
    refusal: null,
    brief: 'Another move',
    detail: NOTHING_SPENT,
    take: () => aim(null),
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons within.
    <div
      className="journey-aiming"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        aim(null);
      }}
    >
      <ActionGrid heading={`${actionName(hero.id, aiming.action)}: choose a target`} actions={[...targets, back]} />
    </div>
  );
}

/** A hero's turn: first the move, and then its target if there is a choice of those. */
export function DeedPicker(props: DeedPickerProps): ReactElement {
  const { journey, fight, aiming, aim, play } = props;
  if (aiming) return <TargetPicker {...props} aiming={aiming} />;
  const { hero, isLast } = fight;

  const buttonFor = (move: KnownMove): GridAction => {
    const deeds = deedsFor(fight, hero, move);
    const previews = deeds.map((deed) => previewOf(journey, hero.id, deed));
    const only = deeds.length === 1 ? at(previews, 0) : null;
    const target = deeds[0]?.target;
    const friend = isHeroClass(target) && target !== hero.id ? `: ${nameIn(journey, target)}` : '';
    const refusal = refusalTextFor(fight, move);
    return {
      title: actionName(hero.id, move.action) + (deeds.length > 1 ? '…' : friend),
      icon: iconOf(hero.id, move.action),
      refusal,
      brief: (
        <>
          <Cost fight={fight} move={move} /> {briefFor(previews)}{' '}
          <Stakes stakes={previews.flatMap(({ stakes }) => stakes)} />
        </>
      ),
      detail: `${costText(hero.id, move)}. ${moveExplanation(hero, move, isLast)} ${refusal ?? only?.detail ?? PICK_TO_SEE}`,
      take: () => (only ? play(at(deeds, 0)) : aim(move)),
    };
  };
  return <ActionGrid heading={`${nameIn(journey, hero.id)}’s turn`} actions={hero.kit.moves.map(buttonFor)} />;
}
