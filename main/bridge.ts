import type { DocumentName, DocumentOf } from './storage/documents';
import type { Read, Written } from './storage/store';

export type { Settings } from './storage/settings';
export type { DocumentName, DocumentOf, Read, Written };

export interface AppRequests {
  readDocument(name: DocumentName): Read<unknown>;
  writeDocument(name: DocumentName, value: unknown): Written;
  copyText(text: string): void;
  logError(description: string): void;
  showDataFolder(): void;
  quit(): void;
}

/** Everything that a page may ask of the main process. */
export type Requests = AppRequests;

/** Everything that the main process tells a page unasked. */
export interface Notices {
  /** False when the window loses the focus or is minimised. */
  attention: boolean;
}

export interface Bridge {
  ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Returns the way to stop listening. */
  listen<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void;
}

export const REQUEST_CHANNEL = 'request';
