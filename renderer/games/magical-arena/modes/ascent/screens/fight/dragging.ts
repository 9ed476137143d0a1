import type { DOMAttributes, HTMLAttributes } from 'react';

const KIND = 'application/x-arena-die';

export function draggedAs(die: number): HTMLAttributes<HTMLElement> {
  return { draggable: true, onDragStart: ({ dataTransfer }) => dataTransfer.setData(KIND, String(die)) };
}

export function takesDice(take: (die: number) => void): DOMAttributes<HTMLElement> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes(KIND) && event.preventDefault(),
    onDrop: ({ dataTransfer }) => dataTransfer.types.includes(KIND) && take(Number(dataTransfer.getData(KIND))),
  };
}
