import { type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import pouch from '~icons/game-icons/swap-bag';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { Icon } from '../../../../../ui/components/icon';
import { classes } from '../../../../../ui/format';
import { FACES } from '../../../common/rules/dice';
import { Die } from '../../../common/screens/die';
import { RELICS, type RelicId } from '../content/relics';
import type { Climber } from '../rules/climber';
import { diceOf, facesShowing, knacksOf, temperOf } from '../rules/climber';
import type { Trait } from '../rules/traits';
import { diceFacesText, NO_RELICS } from '../text/climb';
import { RELIC_ICONS } from './icons';

interface MedallionProps {
  relic: RelicId;
  fires?: boolean;
  /** With no button round it and no words beside it, it takes the focus, for its tooltip. */
  isAlone?: boolean;
}

export function Medallion({ relic, fires, isAlone }: MedallionProps): ReactElement {
  const { name, text, isRare } = RELICS[relic];
  return (
    <span
      className={classes('ascent-medallion', isRare && 'rare', fires && 'fires')}
      role="img"
      aria-label={name}
      data-tip={`${name}: ${text}`}
      tabIndex={isAlone ? 0 : undefined}
    >
      <Icon svg={RELIC_ICONS[relic]} />
    </span>
  );
}

export function TraitText({ trait }: { trait: Trait }): ReactElement {
  return (
    <span>
      <b className="ascent-trait">{trait.name}.</b> {trait.text}
    </span>
  );
}

interface RelicCaseProps {
  climber: Climber;
  fired: Trait[];
  /** Those that fired light up again whenever this changes. */
  beat: string;
}

/** The fighter's own traits, and the relics that are carried. Pressing it says what each one does. */
export function RelicCase({ climber, fired, beat }: RelicCaseProps): ReactElement {
  const { relics, gold } = climber;
  const [isOpen, setOpen] = useState(false);
  const temper = temperOf(climber);
  return (
    <>
      <Button
        look="bare"
        className="ascent-case card panel"
        aria-label={`Your relics, and ${gold} gold`}
        onClick={() => setOpen(true)}
      >
        {knacksOf(climber).map((trait) => (
          <span key={trait.name} className="ascent-knack">
            <TraitText trait={trait} />
          </span>
        ))}
        {relics.map((relic) => (
          <Medallion key={`${relic} ${beat}`} relic={relic} fires={fired.includes(RELICS[relic])} />
        ))}
        <Icon svg={pouch} />
        <small>
          {gold} gold{temper > 0 && <span className="ascent-temper">, temper {temper}</span>}
        </small>
      </Button>
      {/* Out of the corner, whose styles for panels and headings are not a dialog's. */}
      {isOpen &&
        createPortal(
          <Dialog
            title="Your relics"
            className="ascent-relics"
            onClose={() => setOpen(false)}
            actions={
              <Button look="primary" first onClick={() => setOpen(false)}>
                Done
              </Button>
            }
          >
            {knacksOf(climber).map((trait) => (
              <TraitText key={trait.name} trait={trait} />
            ))}
            <p className="ascent-faces">
              {diceFacesText(diceOf(climber).length)}
              {FACES.map((face) => (
                <span key={face}>
                  <Die face={face} side="a" /> ×{facesShowing(climber, face)}
                </span>
              ))}
            </p>
            {relics.length === 0 && <p>{NO_RELICS}</p>}
            {relics.map((relic) => (
              <p key={relic} className="ascent-relic">
                <Medallion relic={relic} /> <TraitText trait={RELICS[relic]} />
              </p>
            ))}
          </Dialog>,
          document.body,
        )}
    </>
  );
}
