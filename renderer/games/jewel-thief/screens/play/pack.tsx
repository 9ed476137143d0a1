import './sidebar.css';
import type { ReactElement } from 'react';
import { range } from '../../../../core/lists';
import { Button } from '../../../../ui/components/button';
import { statesOf } from '../../narrator/descriptions';
import { stackName } from '../../narrator/naming';
import { authoredUse } from '../../parser/authored';
import { doing } from '../../parser/meaning';
import type { Situation } from '../../rules/state';
import { get } from '../../world/queries';
import type { Click } from './click';
import { usePages } from './pages';

const EMPTY_SLOTS_SHOWN = 14;

export function Pack({ now, click }: { now: Situation; click: Click }): ReactElement {
  const { world, state } = now;
  const [stacks, turner] = usePages(state.pack, 'things in the pack');
  return (
    <section className="thief-pack" aria-label="Pack" data-use="plays">
      <h2>
        Pack <small>{`${world.packSize - now.freeSlots} of ${world.packSize} slots`}</small>
      </h2>
      {turner}
      <ul className="scroller">
        {stacks.map((stack) => {
          const { id, name, type: kind } = get(world.items, stack.item);
          const order = (verb: string, type: 'inspect-item' | 'equip' | 'drop') => (): void =>
            click(`${verb} ${name.toLowerCase()}`, doing({ type, id }));
          const states = [...(id === state.wielded ? ['in hand'] : []), ...statesOf(now, id)];
          const use = (): void =>
            click(
              `use ${name.toLowerCase()}`,
              authoredUse(now, { kind: 'item', id, names: [name] }) ?? doing({ type: 'use', id }),
            );
          return (
            <li key={id}>
              <Button look="bare" data-tip="Inspect" onClick={order('inspect', 'inspect-item')}>
                {stackName(world, stack)} {states.length > 0 && <small>{states.join(', ')}</small>}
              </Button>
              {kind === 'weapon' && id !== state.wielded && (
                <Button look="bare" aria-label={`Wield ${name}`} onClick={order('equip', 'equip')}>
                  Wield
                </Button>
              )}
              <Button look="bare" aria-label={`Use ${name}`} onClick={use}>
                Use
              </Button>
              <Button look="bare" aria-label={`Drop ${name}`} onClick={order('drop', 'drop')}>
                Drop
              </Button>
            </li>
          );
        })}
      </ul>
      <div className="thief-free-slots">
        {range(Math.min(now.freeSlots, EMPTY_SLOTS_SHOWN)).map((slot) => (
          <div key={slot} />
        ))}
      </div>
    </section>
  );
}
