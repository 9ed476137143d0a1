import './pieces.css';
import type { ReactElement } from 'react';
import cheering from '../../../../../assets/art/dragon-boom/dragon-cheering.svg';
import sulking from '../../../../../assets/art/dragon-boom/dragon-sulking.svg';
import watching from '../../../../../assets/art/dragon-boom/dragon-watching.svg';
import { useObserved } from '../../../../platform/observable';
import { svgUrl } from '../../../../ui/format';
import { boomSettings } from '../../documents';
import { PALETTES, type Palette } from '../content/palettes';
import type { Colour, Piece } from '../rules/board-parts';
import { balloonSvg, dartSvg } from '../scene/art';
import { fixtureSvg } from '../scene/fixture-art';

const MOODS = { watching, cheering, sulking };
export type Mood = keyof typeof MOODS;

export function usePalette(): Palette {
  return PALETTES[useObserved(boomSettings).palette];
}

export function Balloon({ colour }: { colour: Colour }): ReactElement {
  return <img className="boom-piece" src={svgUrl(balloonSvg(colour, usePalette()))} alt="" />;
}

export function PiecePicture({ piece }: { piece: Piece }): ReactElement {
  const palette = usePalette();
  const art =
    piece.kind === 'inner'
      ? balloonSvg(piece.colour === 'R' ? 'B' : 'R', palette, piece.colour)
      : fixtureSvg(piece, palette);
  return <img className="boom-piece" src={svgUrl(art)} alt="" />;
}

export function Dart({ colour }: { colour: Colour }): ReactElement {
  return <img className="boom-piece" src={svgUrl(dartSvg(colour, usePalette(), 'left'))} alt="" />;
}

/** Every mood is on the page, so that a change never waits for a picture to load. */
export function Dragon({ mood }: { mood: Mood }): ReactElement {
  return (
    <div className={`boom-dragon ${mood}`}>
      {Object.entries(MOODS).map(([name, art]) => (
        <img key={name} src={art} alt="" hidden={name !== mood} />
      ))}
    </div>
  );
}
