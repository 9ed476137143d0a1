import { type ReactElement, useEffect, useState } from 'react';
import type { Player } from '../../core/players';
import { HOARD } from '../../core/trophies';
import { grouped } from '../../core/words';
import { documentOf } from '../../platform/documents';
import { useObserved } from '../../platform/observable';
import { roster } from '../../platform/players';
import { Treasure } from '../../ui/components/treasure';
import type { Standing } from '../../ui/ledger';
import { doorOf } from '../hall-art';
import type { GamesLedger } from '../ledgers';
import { Medallion } from '../players/portrait';
import { PLAYERS } from '../text';

/** A player's figures: the hoard's, and then each game's. */
async function standingsOf({ id }: Player, ledgers: GamesLedger[]): Promise<Standing[][]> {
  const [{ treasures }, games] = await Promise.all([
    documentOf(id, HOARD),
    Promise.all(ledgers.map((ledger) => ledger.standingsOf(id))),
  ]);
  return [[['Treasures', treasures.length]], ...games];
}

function Figures({ players, figures }: { players: Player[]; figures: number[] }): ReactElement[] {
  const lead = players.length > 1 ? Math.max(1, ...figures) : undefined;
  return players.map(({ id }, place) => {
    const figure = figures[place] ?? 0;
    return <td key={id}>{figure === lead ? <mark>{grouped(figure)}</mark> : grouped(figure)}</td>;
  });
}

/** The players of this PC, side by side. */
export function Standings({ ledgers }: { ledgers: GamesLedger[] }): ReactElement {
  const { players } = useObserved(roster);
  const [columns, setColumns] = useState<Standing[][][]>([]);
  useEffect(() => {
    void Promise.all(players.map((player) => standingsOf(player, ledgers))).then(setColumns);
  }, [players, ledgers]);

  return (
    <>
      <table className="standings">
        <thead>
          <tr>
            <td colSpan={2} />
            {players.map(({ id, name, portrait }) => (
              <th key={id} dir="auto">
                <Medallion portrait={portrait} /> {name}
              </th>
            ))}
          </tr>
        </thead>
        {columns[0]?.map((rows, group) => {
          const game = ledgers[group - 1]?.game;
          return (
            <tbody key={game?.id ?? 'hoard'}>
              {rows.map(([name], row) => (
                <tr key={name}>
                  {row === 0 && (
                    <th scope="rowgroup" rowSpan={rows.length}>
                      {game ? <img {...doorOf(game)} alt="" /> : <Treasure id="crown" rem={2} />}
                      {game?.title ?? 'The hoard'}
                    </th>
                  )}
                  <th scope="row">{name}</th>
                  <Figures players={players} figures={columns.map((column) => column[group]?.[row]?.[1] ?? 0)} />
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
      {players.length === 1 && <p className="muted centred">{PLAYERS.noRival}</p>}
    </>
  );
}
