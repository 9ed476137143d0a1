import './scenery.css';
import type { CSSProperties, ReactElement } from 'react';
import lantern from '../../../../../assets/art/dragon-boom/lantern.svg';
import fairMap from '../../../../../assets/art/dragon-boom/road/map-fair.svg';
import hillMap from '../../../../../assets/art/dragon-boom/road/map-hill.svg';
import lakeMap from '../../../../../assets/art/dragon-boom/road/map-lake.svg';
import marketMap from '../../../../../assets/art/dragon-boom/road/map-market.svg';
import orchardMap from '../../../../../assets/art/dragon-boom/road/map-orchard.svg';
import peakMap from '../../../../../assets/art/dragon-boom/road/map-peak.svg';
import hillSky from '../../../../../assets/art/dragon-boom/road/sky-hill.svg';
import lakeSky from '../../../../../assets/art/dragon-boom/road/sky-lake.svg';
import marketSky from '../../../../../assets/art/dragon-boom/road/sky-market.svg';
import orchardSky from '../../../../../assets/art/dragon-boom/road/sky-orchard.svg';
import peakSky from '../../../../../assets/art/dragon-boom/road/sky-peak.svg';
import fairSky from '../../../../../assets/art/dragon-boom/sky.svg';
import { range } from '../../../../core/lists';
import { Backdrop } from '../../../../ui/components/screen';

const LANTERNS = 7;

export const SCENERY = {
  fair: { sky: fairSky, map: fairMap },
  lake: { sky: lakeSky, map: lakeMap },
  orchard: { sky: orchardSky, map: orchardMap },
  market: { sky: marketSky, map: marketMap },
  hill: { sky: hillSky, map: hillMap },
  peak: { sky: peakSky, map: peakMap },
};

export function Sky({ place }: { place: keyof typeof SCENERY }): ReactElement {
  return (
    <Backdrop art={SCENERY[place].sky}>
      {range(LANTERNS).map((nth) => (
        <img key={nth} className="boom-lantern" src={lantern} alt="" style={{ '--place': nth } as CSSProperties} />
      ))}
    </Backdrop>
  );
}
