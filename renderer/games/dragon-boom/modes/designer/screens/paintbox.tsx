import type { ReactElement, ReactNode } from 'react';
import broom from '~icons/game-icons/broom';
import { capitalised } from '../../../../../core/words';
import { Choice } from '../../../../../ui/components/fields';
import { Icon } from '../../../../../ui/components/icon';
import { useShortcuts } from '../../../../../ui/input/keys';
import { COLOURS } from '../../../common/rules/board-parts';
import { Dart, usePalette } from '../../../common/screens/pieces';
import { cellPicture } from '../../../common/screens/still-board';
import { BRUSHES, type Brush, blankBoard, type Paint, painted } from '../rules/painting';
import { BRUSH_NAMES } from '../text';

const BRUSH_KEYS: Record<Brush, string> = {
  balloon: 'B',
  inner: 'I',
  '/': 'M',
  '\\': 'N',
  lantern: 'L',
  firecracker: 'C',
  fan: 'F',
  eraser: 'E',
};

const caption = (name: string, key: string | number, picture: ReactNode): ReactElement => (
  <>
    {picture}
    <span className="unseen">{name}</span>
    <kbd aria-hidden>{key}</kbd>
  </>
);

export function Paintbox({ paint, onChange }: { paint: Paint; onChange(paint: Paint): void }): ReactElement {
  const palette = usePalette();
  const takeBrush = (brush: Brush): void => onChange({ ...paint, brush });
  // Whoever picks a colour means to paint with it.
  const takeColour = (colour: Paint['colour']): void =>
    onChange({ colour, brush: paint.brush === 'eraser' ? 'balloon' : paint.brush });
  useShortcuts(
    Object.fromEntries([
      ...COLOURS.map((colour, place) => [place + 1, () => takeColour(colour)]),
      ...BRUSHES.map((brush) => [BRUSH_KEYS[brush].toLowerCase(), () => takeBrush(brush)]),
    ]),
  );
  const sampleOf = (brush: Brush): ReactElement => {
    const art = cellPicture(painted(blankBoard(1), { cell: 0 }, { ...paint, brush }), 0, palette);
    return art ? <img className="boom-piece" src={art} alt="" /> : <Icon svg={broom} />;
  };

  return (
    <div className="boom-paintbox" data-use="repeats">
      <Choice
        label="Colour"
        hideLabel
        options={COLOURS.map((colour, place) => [
          colour,
          caption(capitalised(palette[colour].name), place + 1, <Dart colour={colour} />),
        ])}
        value={paint.colour}
        onChange={takeColour}
      />
      <Choice
        label="Brush"
        hideLabel
        options={BRUSHES.map((brush) => [brush, caption(BRUSH_NAMES[brush], BRUSH_KEYS[brush], sampleOf(brush))])}
        value={paint.brush}
        onChange={takeBrush}
      />
      <p>
        <b>{BRUSH_NAMES[paint.brush]}</b>
        {paint.brush !== 'eraser' && ', or a dart on the frame'}
      </p>
    </div>
  );
}
