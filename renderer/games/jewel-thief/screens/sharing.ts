import { mention, warn } from '../../../platform/toasts';
import { ask } from '../bridge';

export async function shareWorld(world: string): Promise<void> {
  const shared = await ask('shareWorld', world);
  if (shared?.problem) warn(shared.problem);
  else if (shared) mention(`Saved as ${shared.name}. A friend who has Dragon Arcade can double-click it.`);
}
