import type { ReactElement } from 'react';
import { seedFault } from '../../core/entry';
import { TextField } from './fields';

export function SeedField({ value, onChange }: { value: string; onChange(seed: string): void }): ReactElement {
  return (
    <TextField
      className="inline seed"
      label="Seed"
      placeholder="Any"
      value={value}
      error={seedFault(value)}
      onChange={onChange}
    />
  );
}
