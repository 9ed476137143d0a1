import type { Page } from '@playwright/test';
import { ask } from '../drive/ask';
import { Failure } from '../failure';

/** Thrown when the app no longer answers. */
class Killed extends Error {}

export async function answer<T>(page: Page, ...request: unknown[]): Promise<T> {
  const answered = await ask(page, request).catch(() => Promise.reject(new Killed()));
  if (answered.problem) throw new Failure(answered.problem);
  return answered as T;
}

export async function untilKilled(step: () => Promise<void>): Promise<void> {
  try {
    for (;;) await step();
  } catch (error) {
    if (!(error instanceof Killed)) throw error;
  }
}
