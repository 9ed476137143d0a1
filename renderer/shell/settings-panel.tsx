import type { CSSProperties, ReactElement } from 'react';
import { useObserved } from '../platform/observable';
import { settings } from '../platform/settings';
import { playSound, SOUNDS } from '../platform/sound';
import { Choice, Switch } from '../ui/components/fields';
import { GAMES } from './games';

const TEXT_SIZES = ([100, 125, 150, 200] as const).map((size) => [size, `${size}%`] as const);

function Slider({
  label,
  percent,
  onChange,
}: {
  label: string;
  percent: number;
  onChange(percent: number): void;
}): ReactElement {
  return (
    <label className="setting">
      <span>
        {label} <b className="muted">{percent}%</b>
      </span>
      <input
        type="range"
        step={5}
        value={percent}
        style={{ '--filled': `${percent}%` } as CSSProperties}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}

export function SettingsPanel(): ReactElement {
  const now = useObserved(settings);
  const set =
    <Name extends keyof typeof now>(name: Name) =>
    (value: (typeof now)[Name]): void =>
      void settings.change({ [name]: value });
  const setAndSound =
    (name: 'volume' | 'effectsVolume') =>
    (percent: number): void => {
      // Whoever reaches for the volume means to hear it.
      void settings.change({ [name]: percent, ...(name === 'volume' && { muted: false }) });
      playSound(SOUNDS.press);
    };

  return (
    <div className="columns">
      <section className="stack">
        <h3>Sound</h3>
        <Slider label="Volume" percent={now.volume} onChange={setAndSound('volume')} />
        <Slider label="Music" percent={now.musicVolume} onChange={set('musicVolume')} />
        <Slider label="Effects" percent={now.effectsVolume} onChange={setAndSound('effectsVolume')} />
        <Switch label="Mute" on={now.muted} onChange={set('muted')} />
        <h3>Display</h3>
        <Switch label="Full screen" note="Also F11" on={now.fullScreen} onChange={set('fullScreen')} />
        <Switch label="Reduced motion" on={now.reducedMotion} onChange={set('reducedMotion')} />
        <Choice label="Text size" options={TEXT_SIZES} value={now.textSize} onChange={set('textSize')} />
      </section>
      {GAMES.map(
        ({ id, title, Settings }) =>
          Settings && (
            <section key={id} className="stack">
              <h3>{title}</h3>
              <Settings />
            </section>
          ),
      )}
    </div>
  );
}
