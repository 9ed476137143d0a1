import './exchange-card.css';
import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../../../../core/lists';
import { Button } from '../../../../../../ui/components/button';
import { Icon } from '../../../../../../ui/components/icon';
import { classes } from '../../../../../../ui/format';
import { Die } from '../../../../common/screens/die';
import { STAT_ICONS } from '../../../../common/screens/stat-field';
import { RELIC_IDS, RELICS } from '../../content/relics';
import { TWISTS } from '../../content/twists';
import type { Blow } from '../../rules/exchange';
import type { Preview } from '../../rules/layout';
import type { TowerFight } from '../../rules/tower-fight';
import { asidesOf, NO_TWIST } from '../../text/fight';
import { Medallion, TraitText } from '../relics';
import { draggedAs, takesDice } from './dragging';
import type { Hand } from './use-hand';

interface CountedProps {
  face: number | undefined;
  pips: number | undefined;
  children: ReactNode;
}

/** Says what a die counts for, where a trait has made that differ from its face. */
function Counted({ face, pips, children }: CountedProps): ReactElement {
  return (
    <span className="ascent-counted">
      {children}
      {pips !== undefined && pips !== face && (
        <b key={pips}>
          <span>as </span>
          {pips}
        </b>
      )}
    </span>
  );
}

function Result({ blow, isYours }: { blow: Blow | undefined; isYours: boolean }): ReactElement {
  if (!blow) return <b className="ascent-result">?</b>;
  const { damage, times, lands } = blow;
  return (
    <b className={classes('ascent-result', lands && damage > 0 && (isYours ? 'good' : 'harm'))}>
      {lands ? (times > 1 && damage > 0 ? `${damage / times}×${times}` : damage) : '–'}
    </b>
  );
}

interface ExchangeCardProps {
  fight: TowerFight;
  /** Among those still to come. */
  nth: number;
  hand: Hand;
  preview: Preview | null;
  /** The fight would be over before it. */
  isNeedless: boolean;
}

/** One exchange to come: its twist, and its two sums, each with a slot for one of the player's dice. */
export function ExchangeCard({ fight, nth, hand, preview, isNeedless }: ExchangeCardProps): ReactElement {
  const { table, round, spent } = fight.snapshot;
  const { attackDie, defenceDie, twist } = at(table.exchanges, nth);
  const { you, foe } = preview?.before ?? fight;
  const { yours, theirs } = preview?.exchange ?? {};
  const equals = preview && !preview.isSure ? '≈' : '=';

  const slotFor = (role: 'strike' | 'guard', pips: number | undefined): ReactElement => {
    const slot = 2 * nth + Number(role === 'guard');
    const laid = table.hand.find(({ die }) => die === hand.layout[slot]);
    return (
      <Counted face={laid?.face} pips={pips}>
        <Button
          look="bare"
          className={classes('ascent-slot', role, slot === hand.target && 'next')}
          aria-label={`Exchange ${round + nth}, ${role}: ${laid?.face ?? 'empty'}`}
          aria-pressed={slot === hand.picked}
          onClick={() => hand.pressSlot(slot)}
          {...(laid && draggedAs(laid.die))}
        >
          {laid ? (
            <Die face={laid.face} side="a" />
          ) : (
            <Icon svg={STAT_ICONS[role === 'strike' ? 'attack' : 'strength']} />
          )}
        </Button>
      </Counted>
    );
  };

  return (
    <section className={classes('ascent-exchange', isNeedless && 'needless')} aria-label={`Exchange ${round + nth}`}>
      <p className="ascent-twist">{twist ? <TraitText trait={TWISTS[twist]} /> : NO_TWIST}</p>
      <p className="ascent-sum" {...takesDice((die) => hand.lay(2 * nth, die))}>
        <small className="side-a">Deal</small>
        {slotFor('strike', yours?.attackRoll)} <span>×{you.attack} −</span>
        <Counted face={defenceDie} pips={yours?.defenceRoll}>
          <Die face={defenceDie} side="b" />
        </Counted>
        <span>{`×${foe.strength} ${equals}`}</span> <Result blow={yours} isYours />
      </p>
      <p className="ascent-sum" {...takesDice((die) => hand.lay(2 * nth + 1, die))}>
        <small className="side-b">Take</small>
        <Counted face={attackDie} pips={theirs?.attackRoll}>
          <Die key={nth === 0 ? spent.jinx : 0} face={attackDie} side="b" />
        </Counted>
        <span>×{foe.attack} −</span> {slotFor('guard', theirs?.defenceRoll)}
        <span>{`×${you.strength} ${equals}`}</span> <Result blow={theirs} isYours={false} />
      </p>
      <small className="ascent-asides">
        {RELIC_IDS.filter((relic) => preview?.exchange.fired.includes(RELICS[relic])).map((relic) => (
          <Medallion key={relic} relic={relic} />
        ))}
        {preview && asidesOf(preview.exchange).join(', ')}
      </small>
    </section>
  );
}
