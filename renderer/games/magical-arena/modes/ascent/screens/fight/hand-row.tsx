import './hand-row.css';
import type { ReactElement } from 'react';
import { Button } from '../../../../../../ui/components/button';
import { classes } from '../../../../../../ui/format';
import { Die } from '../../../../common/screens/die';
import type { TowerFight } from '../../rules/tower-fight';
import { TOOLS, type Tool } from '../../rules/traits';
import { TOOL_WORDS } from '../../text/fight';
import { TOOL_ICONS } from '../icons';
import { draggedAs, takesDice } from './dragging';
import type { Hand } from './use-hand';

/** There are only so many digits. */
const KEYED_DICE = 9;

export const keyOf = (tool: Tool): string => TOOL_WORDS[tool].label.charAt(0);
export const toolsIn = (fight: TowerFight): Tool[] =>
  TOOLS.filter((tool) => fight.matchup.tools[tool] > 0 || fight.usesLeft(tool) > 0);

interface RowProps<Pressed> {
  fight: TowerFight;
  hand: Hand;
  press(pressed: Pressed): void;
}

export function Dice({ fight, hand, press }: RowProps<number>): ReactElement {
  return (
    <div className={classes('ascent-hand', hand.tool && 'wanted')}>
      {fight.snapshot.table.hand.map(({ die, face }, place) => (
        <Button
          key={die}
          look="bare"
          first={place === 0}
          aria-label={`Die ${die + 1}: ${face}`}
          aria-pressed={hand.layout.includes(die)}
          aria-disabled={hand.tool !== null && !hand.canUse(hand.tool, die)}
          onClick={() => press(die)}
          {...draggedAs(die)}
        >
          <Die key={hand.throwsOf(die)} face={face} side="a" />
          {die < KEYED_DICE && <kbd>{die + 1}</kbd>}
        </Button>
      ))}
    </div>
  );
}

export function Tools({ fight, hand, press }: RowProps<Tool>): ReactElement {
  return (
    <div className="ascent-tools">
      {toolsIn(fight).map((tool) => (
        <Button
          key={tool}
          look="small"
          icon={TOOL_ICONS[tool]}
          data-tip={`${TOOL_WORDS[tool].prompt} Key: ${keyOf(tool)}`}
          aria-pressed={tool === hand.tool}
          aria-disabled={!hand.canUse(tool)}
          onClick={() => press(tool)}
          {...takesDice((die) => hand.apply(tool, die))}
        >
          <span>{TOOL_WORDS[tool].label}</span> <b>×{fight.usesLeft(tool)}</b>
        </Button>
      ))}
    </div>
  );
}
