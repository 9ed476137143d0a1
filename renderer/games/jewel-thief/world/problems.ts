import type { Source } from './model';

export interface Problem extends Source {
  severity: 'error' | 'warning';
  /** The cause, and then the mend. */
  message: string;
  commands?: string[];
}

/** An error keeps a world from being played; a warning does not. */
export class Problems {
  readonly all: Problem[] = [];

  get anyError(): boolean {
    return this.all.some(({ severity }) => severity === 'error');
  }

  error({ file, line }: Source, message: string): void {
    this.all.push({ file, line, severity: 'error', message });
  }

  warn({ file, line }: Source, message: string): void {
    this.all.push({ file, line, severity: 'warning', message });
  }
}

/** Errors first, then by file and line. */
export function inReadingOrder(problems: Problem[]): Problem[] {
  const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return problems.toSorted((a, b) => byText(a.severity, b.severity) || byText(a.file, b.file) || a.line - b.line);
}

export function quoted(text: string): string {
  const plain = text.trim().replace(/^“(.*)”$/, '$1');
  return `“${plain.length > 40 ? `${plain.slice(0, 39)}…` : plain}”`;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}
