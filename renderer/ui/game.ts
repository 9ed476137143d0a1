import { type ComponentType, createContext } from 'react';
import type { Piece } from '../core/soundscape';
import type { Ledger } from './ledger';

export interface GameProps {
  goHome(): void;
  /** False after a crash: the game opens at its menu, so that a game in progress that cannot be shown bars nothing. */
  resumes: boolean;
}

/** All that the shell knows of a game. Whatever is heavy is `lazy`, and loads when it is first shown. */
export interface Game {
  id: string;
  title: string;
  /** The `srcset` of a baked drawing. */
  door: string;
  theme: Piece;
  /** One line on where the player left off. */
  useLeftOff(): string;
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
