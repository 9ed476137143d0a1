import './sidebar.css';
import type { ReactElement } from 'react';
import undo from '~icons/game-icons/anticlockwise-rotation';
import bulb from '~icons/game-icons/light-bulb';
import notebook from '~icons/game-icons/notebook';
import disk from '~icons/game-icons/save';
import map from '~icons/game-icons/treasure-map';
import { Button } from '../../../../ui/components/button';
import { Meter } from '../../../../ui/components/meter';
import { alarmLimit } from '../../rules/consequences';
import { FULL_HEALTH, type Situation } from '../../rules/state';
import type { Click } from './click';
import { Exits } from './exits';
import { Pack } from './pack';

interface SidebarProps {
  now: Situation;
  click: Click;
  closeMaps: (() => void) | null;
  openSaves(): void;
}

export function Sidebar({ now, click, closeMaps, openSaves }: SidebarProps): ReactElement {
  // A cased world has its plan in the page, with the exits and Undo on it.
  const { isCased } = now.world;
  const loudest = alarmLimit(now.world);
  return (
    <aside className="thief-side panel">
      <div className="thief-meters">
        <Meter label="Health" value={now.state.health} most={FULL_HEALTH} tone="health" />
        {loudest > 0 && <Meter label="Alarm" value={now.state.alarm} most={loudest} tone="danger" />}
      </div>
      <div className="thief-means">
        {!isCased && <Exits now={now} click={click} />}
        <Pack now={now} click={click} />
        <div className="thief-tools">
          {!isCased && (
            <Button
              look="small"
              icon={map}
              aria-pressed={closeMaps !== null}
              onClick={closeMaps ?? (() => click('read map', { type: 'map', name: '' }))}
            >
              Map
            </Button>
          )}
          <Button look="small" icon={notebook} onClick={() => click('journal', { type: 'journal' })}>
            Journal
          </Button>
          {now.state.puzzle === null && now.world.advice.length > 0 && (
            <Button look="small" icon={bulb} data-use="plays" onClick={() => click('hint', { type: 'hint' })}>
              Hint
            </Button>
          )}
          {!isCased && (
            <Button look="small" icon={undo} data-use="repeats" onClick={() => click('undo', { type: 'undo' })}>
              Undo
            </Button>
          )}
          <Button look="small" icon={disk} onClick={openSaves}>
            Saves
          </Button>
        </div>
      </div>
    </aside>
  );
}
