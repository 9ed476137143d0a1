import { type ReactElement, useState } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { Icon } from '../../../../../ui/components/icon';
import { classes } from '../../../../../ui/format';
import { FIGHTERS } from '../content/fighters';
import { RELICS, type RelicId } from '../content/relics';
import type { Climber } from '../rules/matchup';
import type { Trait } from '../rules/traits';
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

/** The relics that are carried. Pressing it says what each one does. */
export function RelicCase({ climber: { fighter, relics }, fired, beat }: RelicCaseProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { knack } = FIGHTERS[fighter];
  return (
    <>
      <Button look="bare" className="ascent-case card panel" aria-label="Your relics" onClick={() => setOpen(true)}>
        {relics.length === 0 && <TraitText trait={knack} />}
        {relics.map((relic) => (
          <Medallion key={`${relic} ${beat}`} relic={relic} fires={fired.includes(RELICS[relic])} />
        ))}
      </Button>
      {isOpen && (
        <Dialog
          title="Your relics"
          onClose={() => setOpen(false)}
          actions={
            <Button look="primary" first onClick={() => setOpen(false)}>
              Done
            </Button>
          }
        >
          <TraitText trait={knack} />
          {relics.length === 0 && <p>Beat a champion to win your first relic.</p>}
          {relics.map((relic) => (
            <p key={relic} className="ascent-relic">
              <Medallion relic={relic} /> <TraitText trait={RELICS[relic]} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
