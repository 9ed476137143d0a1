import type { ReactElement } from 'react';
import lockpicks from '~icons/game-icons/lockpicks';
import marbles from '~icons/game-icons/marbles';
import lantern from '~icons/game-icons/old-lantern';
import mouse from '~icons/game-icons/seated-mouse';
import smoke from '~icons/game-icons/smoke-bomb';
import { Button } from '../../../../ui/components/button';
import { isOnSale, traded } from '../career';
import { TOOL_IDS, TOOLS, type ToolId } from '../content/tools';
import type { Career } from '../schema';
import { pounds, toolTip } from '../text/play';

const ICONS: Record<ToolId, string> = { marbles, mouse, smoke, lantern, lockpicks };

export function ToolShelf({
  career,
  onChange,
}: {
  career: Career;
  onChange(career: Career): void;
}): ReactElement | null {
  const onSale = TOOL_IDS.filter((tool) => isOnSale(career, tool));
  if (onSale.length === 0) return null;
  return (
    <fieldset className="night-tools" aria-label="Tools">
      <small>For sale</small>
      {onSale.map((tool) => {
        const { name, price } = TOOLS[tool];
        const [isOwned, after] = [career.tools.includes(tool), traded(career, tool)];
        return (
          <Button
            key={tool}
            look="small"
            icon={ICONS[tool]}
            aria-pressed={isOwned}
            aria-disabled={after === career}
            data-tip={toolTip(TOOLS[tool], isOwned)}
            onClick={() => after !== career && onChange(after)}
          >
            {name} <b>{isOwned ? 'packed' : pounds(price)}</b>
          </Button>
        );
      })}
    </fieldset>
  );
}
