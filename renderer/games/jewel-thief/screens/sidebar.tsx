import './sidebar.css';
import type { ReactElement } from 'react';
import undo from '~icons/game-icons/anticlockwise-rotation';
import compass from '~icons/game-icons/compass';
import notebook from '~icons/game-icons/notebook';
import disk from '~icons/game-icons/save';
import map from '~icons/game-icons/treasure-map';
import { range } from '../../../core/lists';
import { Button, IconButton } from '../../../ui/components/button';
import { Meter } from '../../../ui/components/meter';
import { doing } from '../parser/meaning';
import { alarmLimit } from '../rules/consequences';
import { exitViews, stackName } from '../rules/describe';
import { FULL_HEALTH, type Situation } from '../rules/state';
import { DIRECTIONS, get } from '../world/model';
import type { Click } from './click';

interface SidebarProps {
  now: Situation;
  click: Click;
}

const EMPTY_SLOTS_SHOWN = 14;

function Exits({ now, click }: SidebarProps): ReactElement {
  const views = exitViews(now);
  const isPlaying = now.state.outcome === 'playing';
  const type = isPlaying && now.foes.length > 0 ? 'flee' : 'go';
  return (
    <nav className="thief-exits" aria-label="Exits" data-use="plays">
      {DIRECTIONS.map((direction) => {
        const exit = views.find((view) => view.direction === direction);
        const note =
          exit &&
          (exit.barrier ??
            exit.name ??
            (exit.stairs ? `stairs ${exit.stairs}` : exit.oneWay ? 'one way' : 'unexplored'));
        return (
          <Button
            key={direction}
            look="small"
            style={{ gridArea: direction }}
            disabled={!exit || !isPlaying}
            onClick={() => click(`${type} ${direction}`, doing({ type, direction }))}
          >
            <b>{type === 'flee' && exit ? `Flee ${direction}` : direction}</b> <small>{note ?? 'no way'}</small>
          </Button>
        );
      })}
      <IconButton label="Explore this room" icon={compass} onClick={() => click('explore', doing({ type: 'look' }))} />
    </nav>
  );
}

function Pack({ now, click }: SidebarProps): ReactElement {
  const { world, state } = now;
  return (
    <section className="thief-pack" aria-label="Pack" data-use="plays">
      <h2>
        Pack <small>{`${world.packSize - now.freeSlots} of ${world.packSize} slots`}</small>
      </h2>
      <ul className="scroller">
        {state.pack.map((stack) => {
          const { id, name, type: kind } = get(world.items, stack.item);
          const order = (verb: string, type: 'inspect-item' | 'equip' | 'use' | 'drop') => (): void =>
            click(`${verb} ${name.toLowerCase()}`, doing({ type, id }));
          return (
            <li key={id}>
              <Button look="bare" title="Inspect" onClick={order('inspect', 'inspect-item')}>
                {stackName(world, stack)} {id === state.wielded && <small>in hand</small>}
              </Button>
              {kind === 'weapon' && id !== state.wielded && (
                <Button look="bare" aria-label={`Wield ${name}`} onClick={order('equip', 'equip')}>
                  Wield
                </Button>
              )}
              <Button look="bare" aria-label={`Use ${name}`} onClick={order('use', 'use')}>
                Use
              </Button>
              <Button look="bare" aria-label={`Drop ${name}`} onClick={order('drop', 'drop')}>
                Drop
              </Button>
            </li>
          );
        })}
        {range(Math.min(now.freeSlots, EMPTY_SLOTS_SHOWN)).map((slot) => (
          <li key={slot} className="empty" aria-hidden />
        ))}
      </ul>
    </section>
  );
}

export function Sidebar({ now, click, openSaves }: SidebarProps & { openSaves(): void }): ReactElement {
  const loudest = alarmLimit(now.world);
  return (
    <aside className="thief-side panel">
      <div className="thief-meters">
        <Meter label="Health" value={now.state.health} most={FULL_HEALTH} tone="health" />
        {loudest > 0 && <Meter label="Alarm" value={now.state.alarm} most={loudest} tone="danger" />}
      </div>
      <Exits now={now} click={click} />
      <Pack now={now} click={click} />
      <div className="thief-tools">
        <Button look="small" icon={map} onClick={() => click('read map', { type: 'map', name: '' })}>
          Map
        </Button>
        <Button look="small" icon={notebook} onClick={() => click('journal', { type: 'journal' })}>
          Journal
        </Button>
        <Button look="small" icon={undo} onClick={() => click('undo', { type: 'undo' })}>
          Undo
        </Button>
        <Button look="small" icon={disk} onClick={openSaves}>
          Saves
        </Button>
      </div>
    </aside>
  );
}
