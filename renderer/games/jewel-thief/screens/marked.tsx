import type { ReactNode } from 'react';

/** One of our own sentences, in which `backticks` mark a key or a command, and *stars* the name of a control. */
export function Marked({ text }: { text: string }): ReactNode {
  return [...text.split(/(`[^`]+`|\*[^*]+\*)/).entries()].map(([place, part]) => {
    if (place % 2 === 0) return part;
    const Tag = part.startsWith('`') ? 'kbd' : 'b';
    return <Tag key={place}>{part.slice(1, -1)}</Tag>;
  });
}
