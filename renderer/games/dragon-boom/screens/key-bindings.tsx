import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { Button } from '../../../ui/components/button';
import { useKeyNames } from '../../../ui/input/key-names';
import { shortcutsBeside, TOOL_KEYS, type Tool } from '../common/screens/tool-keys';
import { CONTROL_NAMES, KEY_NOTES } from '../common/text';
import { type BoomSettings, type Control, SETTINGS } from '../settings';

type Keys = BoomSettings['keys'];

const DEFAULT_KEYS = SETTINGS.keys.initial;
const CONTROLS = Object.keys(DEFAULT_KEYS) as Control[];
/** These keep their meaning everywhere, so that nobody can bind their way out of the menus. */
const RESERVED = /^(Tab|Enter|NumpadEnter|F1|F11|(Meta|Alt)(Left|Right)|)$/;

/** A key that another control has is swapped, so no control is ever left without one. */
function rebound(keys: Keys, control: Control, code: string): Keys {
  const holder = CONTROLS.find((other) => keys[other] === code) ?? control;
  return { ...keys, [holder]: keys[control], [control]: code };
}

export function KeyBindings({ keys, onChange }: { keys: Keys; onChange(keys: Keys): void }): ReactElement {
  const [waiting, setWaiting] = useState<Control | null>(null);
  const [refusal, setRefusal] = useState('');
  const keyName = useKeyNames();
  const shortcuts = shortcutsBeside(Object.values(keys).map(keyName));
  const displaced = Object.entries(shortcuts).filter(([tool, key]) => key !== TOOL_KEYS[tool as Tool]);
  const note = displaced.length > 0 ? KEY_NOTES.displaced(displaced) : KEY_NOTES.fixed;

  const capture = (event: KeyboardEvent): void => {
    if (!waiting || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const reserved = event.key !== 'Escape' && RESERVED.test(event.code);
    setRefusal(reserved ? KEY_NOTES.reserved(keyName(event.code)) : '');
    if (reserved) return;
    if (event.key !== 'Escape') onChange(rebound(keys, waiting, event.code));
    setWaiting(null);
  };

  return (
    <>
      <h3>Dragon Boom’s keys</h3>
      <div className="key-bindings">
        {CONTROLS.map((control) => (
          <div key={control} className="setting">
            {CONTROL_NAMES[control]}
            <Button
              look="small"
              aria-label={`${CONTROL_NAMES[control]} key: ${waiting === control ? 'press a key' : keyName(keys[control])}`}
              onClick={() => setWaiting(control)}
              onKeyDown={capture}
              onBlur={() => setWaiting(null)}
            >
              {waiting === control ? 'Press a key' : keyName(keys[control])}
            </Button>
          </div>
        ))}
      </div>
      <div className="setting">
        <small role="status">{refusal || note}</small>
        <Button look="small" onClick={() => onChange(DEFAULT_KEYS)}>
          Reset keys
        </Button>
      </div>
    </>
  );
}
