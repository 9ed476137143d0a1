import type { ReactElement } from 'react';
import { PalettePreview } from '../games/dragon-boom/screens/pieces';
import { useStored } from '../platform/documents';
import { type Settings, settings } from '../platform/settings';
import { playSound, SOUNDS } from '../platform/sound';
import { Choice, Switch } from '../ui/components/fields';
import { KeyBindings } from './key-bindings';

const TEXT_SIZES = ([100, 125, 150, 200] as const).map((size) => [size, `${size}%`] as const);
const PALETTES = [
  ['festival', 'Festival'],
  ['distinct', 'Colour-safe'],
  ['contrast', 'Light and dark'],
] as const;

export function SettingsPanel(): ReactElement {
  const now = useStored(settings);
  const set =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]): void =>
      void settings.change({ [name]: value });

  return (
    <div className="columns">
      <section className="stack">
        <h3>Sound</h3>
        <label className="setting">
          <span>Volume {now.volume}%</span>
          <input
            type="range"
            step={5}
            value={now.volume}
            onChange={({ target }) => {
              set('volume')(target.valueAsNumber);
              playSound(SOUNDS.press);
            }}
          />
        </label>
        <Switch label="Mute" on={now.muted} onChange={set('muted')} />
        <h3>Display</h3>
        <Switch label="Full screen" note="Also F11" on={now.fullScreen} onChange={set('fullScreen')} />
        <Switch label="Reduced motion" on={now.reducedMotion} onChange={set('reducedMotion')} />
        <Choice label="Text size" options={TEXT_SIZES} value={now.textSize} onChange={set('textSize')} />
      </section>
      <section className="stack">
        <h3>Dragon Boom</h3>
        <Choice label="Balloons" options={PALETTES} value={now.palette} onChange={set('palette')} />
        <PalettePreview />
        <Switch
          label="Relaxed clock"
          note="Three times as long, with records of its own"
          on={now.relaxedClock}
          onChange={set('relaxedClock')}
        />
        <KeyBindings keys={now.keys} onChange={set('keys')} />
      </section>
    </div>
  );
}
