import type { ReactElement } from 'react';
import { seedFault } from '../../core/entry';
import { SEED_TIP } from '../text';
import { TextField } from './fields';

export function SeedField({ value, onChange }: { value: string; onChange(seed: string): void }): ReactElement {
  return (
    <TextField
      className="inline seed"
      label="Seed"
      data-tip={SEED_TIP}
      inputMode="numeric"
      placeholder="Any"
      value={value}
      error={seedFault(value)}
      onChange={onChange}
    />
  );
}
