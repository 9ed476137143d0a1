import './settings.css';
import type { ReactElement } from 'react';
import { useObserved } from '../../../platform/observable';
import { Choice, Switch } from '../../../ui/components/fields';
import { COLOURS } from '../common/rules/board-parts';
import { Balloon } from '../common/screens/pieces';
import { boomSettings } from '../documents';
import { KeyBindings } from './key-bindings';

const PALETTES = [
  ['festival', 'Festival'],
  ['distinct', 'Colour-safe'],
  ['contrast', 'Light and dark'],
] as const;

export default function Settings(): ReactElement {
  const now = useObserved(boomSettings);
  return (
    <>
      <Choice
        label="Balloons"
        options={PALETTES}
        value={now.palette}
        onChange={(palette) => void boomSettings.change({ palette })}
      />
      <div className="row">
        {COLOURS.map((colour) => (
          <Balloon key={colour} colour={colour} />
        ))}
      </div>
      <Switch
        label="Relaxed clock"
        note="Three times as long, with records of its own"
        on={now.relaxedClock}
        onChange={(relaxedClock) => void boomSettings.change({ relaxedClock })}
      />
      <KeyBindings keys={now.keys} onChange={(keys) => void boomSettings.change({ keys })} />
    </>
  );
}
