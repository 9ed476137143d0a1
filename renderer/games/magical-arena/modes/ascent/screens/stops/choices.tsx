import type { ReactElement } from 'react';
import { at } from '../../../../../../core/lists';
import { capitalised } from '../../../../../../core/words';
import { Icon } from '../../../../../../ui/components/icon';
import { type Offer, Offers } from '../../../../../../ui/components/offers';
import { Die } from '../../../../common/screens/die';
import { STAT_ICONS } from '../../../../common/screens/stat-field';
import { EVENTS } from '../../content/events';
import { RELICS } from '../../content/relics';
import { FORGINGS } from '../../content/tower';
import { priceOf, termsOf } from '../../rules/bargains';
import { buildOf } from '../../rules/climber';
import { type Move, movesOf, movesShown, moveText } from '../../rules/moves';
import type { Run, Ware } from '../../schema';
import { headingOf } from '../../text/climb';
import { cutText, facesText, forgingText, priceText, purseText, termsText, wareText } from '../../text/stops';
import { bargainIcon, LEAVE_ICON, WARE_ICONS } from '../icons';
import { Medallion } from '../relics';

type Card = Omit<Offer, 'take'>;

const badgeOf = (svg: string): ReactElement => (
  <span className="ascent-medallion">
    <Icon svg={svg} />
  </span>
);

function wareCard(run: Run, ware: Ware): Card {
  const { name, text } = wareText(run, ware);
  const picture = ware.kind === 'relic' ? <Medallion relic={ware.relic} /> : badgeOf(WARE_ICONS[ware.kind]);
  return { title: name, text, picture, badge: priceText(priceOf(ware), run.gold) };
}

function cardOf(run: Run, move: Move): Card {
  const { stage } = run;
  if (move.type === 'take') {
    const { name, text, isRare } = RELICS[move.relic];
    return { title: name, text, badge: isRare && 'Rare', picture: <Medallion relic={move.relic} /> };
  }
  if (move.type === 'forge') {
    const { stat } = move;
    const now = buildOf(run)[stat];
    const title = `${capitalised(stat)} ${now} → ${now + FORGINGS[stat]}`;
    return { title, picture: badgeOf(STAT_ICONS[stat]), text: forgingText(run, stat) };
  }
  if (move.type === 'recut') {
    const { from, to } = move.cut;
    const picture = (
      <span className="ascent-cut">
        <Die face={from} side="a" /> → <Die face={to} side="a" />
      </span>
    );
    return { title: cutText(move.cut), picture, text: facesText(run, move.cut) };
  }
  if (move.type === 'buy') return wareCard(run, move.ware);
  if (move.type === 'choose' && stage.kind === 'event') {
    const terms = termsOf(stage, move.choice);
    const gift = terms.relic && stage.relics[terms.relic];
    const [title] = at(EVENTS[stage.event].choices, move.choice);
    const picture = gift ? <Medallion relic={gift} /> : badgeOf(bargainIcon(terms));
    return { title, text: termsText(run, stage, move.choice), picture };
  }
  return { title: 'Go on up', text: purseText(run.gold), picture: badgeOf(LEAVE_ICON) };
}

/** Whatever is to be chosen at a stop, or from a champion's spoils. */
export function Choices({ run, send }: { run: Run; send(move: Move): void }): ReactElement {
  const [shown, open] = [movesShown(run), movesOf(run).map(moveText)];
  const offers = shown.map((move) => ({
    ...cardOf(run, move),
    isOutOfReach: !open.includes(moveText(move)),
    take: () => send(move),
  }));
  return <Offers key={shown.map(moveText).join()} label={headingOf(run)} offers={offers} />;
}
