import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { at } from '../../../../../core/lists';
import { useObserved } from '../../../../../platform/observable';
import { Stars } from '../../../../../ui/components/tally';
import type { Champion } from '../../../common/content/champions';
import { CHAMPIONS } from '../../../common/content/champions';
import { resultOf } from '../../../common/mode';
import { percentText } from '../../../common/rules/odds';
import type { Build } from '../../../common/rules/player';
import { chanceAgainst } from '../../../common/rules/spending';
import { pictureOf } from '../../../common/screens/art';
import type { DuelProps } from '../../../common/screens/duel-screen';
import { DuelScreen } from '../../../common/screens/duel-screen';
import { buildText } from '../../../common/text';
import { storedArena } from '../../../documents';
import { starsFor } from '../rules/gauntlet';
import { LAUREL } from '../text';

interface ComparisonProps {
  champion: Champion;
  build: Build;
  /** The best build is a secret until then. */
  isBeaten: boolean;
  hasWon: boolean;
}

/** A committed build's odds, beside those of the best that the points could have bought. */
function Comparison({ champion, build, isBeaten, hasWon }: ComparisonProps): ReactElement {
  const [yours, best] = useMemo(
    () => [build, champion.best].map((each) => percentText(chanceAgainst(champion.build, each))),
    [champion, build],
  );
  return (
    <div className="arena-comparison panel">
      <p>
        Your build wins <b>{yours}</b>
      </p>
      <p>
        Best build wins <b>{best}</b>
      </p>
      {isBeaten && <small>Best: {buildText(champion.best)}</small>}
      {hasWon && <Stars earned={starsFor(champion, build)} />}
    </div>
  );
}

export function GauntletDuel({ host, again, ...props }: DuelProps): ReactElement {
  const state = useObserved(host);
  const { championsBeaten } = useObserved(storedArena);
  const [place, result] = [state.setup.champion ?? 0, resultOf(state)];
  const champion = at(CHAMPIONS, place);
  const isLast = place === CHAMPIONS.length - 1;
  const isCrowned = isLast && result === 'a';
  const laurel = (
    <>
      <img src={pictureOf('laurel')} alt="The Gauntlet’s laurel" />
      <p className="arena-notice">{LAUREL}</p>
    </>
  );
  return (
    <DuelScreen
      {...props}
      host={host}
      again={result === 'b' ? again : undefined}
      onward={result === 'b' ? 'Change your build' : isCrowned ? 'See the Gauntlet' : 'Next champion'}
      rival={champion.id}
      isTense={isLast}
      ending={isCrowned ? laurel : undefined}
    >
      <Comparison
        champion={champion}
        build={state.setup.a.build}
        isBeaten={place < championsBeaten}
        hasWon={result === 'a'}
      />
    </DuelScreen>
  );
}
