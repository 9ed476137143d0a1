import { type ComponentType, createContext } from 'react';
import type { Entrance, Entrances } from '../core/entrances';
import type { Remark } from '../core/remarks';
import type { Piece } from '../core/soundscape';
import type { Observed } from '../platform/observable';
import type { Ledger } from './ledger';

export interface GameProps {
  goHome(): void;
  /** The ID of the entrance by which the player came. */
  entrance: string;
}

/** All that the shell knows of a game. Whatever is heavy is `lazy`, and loads when it is first shown. */
export interface Game {
  id: string;
  title: string;
  /** The `srcset` of a baked drawing. */
  door: string;
  theme: Piece;
  /** All that `entrances` reads. */
  documents: (Observed<unknown> & { isFresh: boolean })[];
  entrances(): Entrances;
  /** Those to unfinished games in files that a launch does not read. */
  findEntrances?(): Promise<Entrance[]>;
  /** What the dragon might say of it, the most pressing first. */
  remarks(): Remark[];
  /** Begins whatever must go on while its door is shut. */
  start?(): void;
  /** For a game that opens files and folders that are dropped on the window, or named when the app is launched. */
  takeFile?(path: string, how: 'dropped' | 'launched'): void;
  loadLedger(): Promise<{ default: Ledger }>;
  Screen: ComponentType<GameProps>;
  HowToPlay: ComponentType;
  Records: ComponentType;
  /** Its part of the settings page. */
  Settings?: ComponentType;
}

/** What any screen may ask the shell to open over it. */
export const Overlays = createContext<(overlay: 'help' | 'settings') => void>(() => {});
