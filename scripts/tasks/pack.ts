import { packApp } from '../setup/packing';

export function run(): void {
  console.log(packApp());
}
