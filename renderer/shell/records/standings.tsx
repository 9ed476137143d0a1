import { type ReactElement, useEffect, useState } from 'react';
import type { Player } from '../../core/players';
import { HOARD } from '../../core/trophies';
import { grouped } from '../../core/words';
import { documentOf } from '../../platform/documents';
import { useObserved } from '../../platform/observable';
import { roster } from '../../platform/players';
import type { Standing } from '../../ui/ledger';
import type { GamesLedger } from '../ledgers';
import { Medallion } from '../players/portrait';

async function standingsOf({ id }: Player, ledgers: GamesLedger[]): Promise<Standing[]> {
  const [{ treasures }, games] = await Promise.all([
    documentOf(id, HOARD),
    Promise.all(ledgers.map((ledger) => ledger.standingsOf(id))),
  ]);
  return [['Treasures', treasures.length], ...games.flat()];
}

/** The players of this PC, side by side. */
export function Standings({ ledgers }: { ledgers: GamesLedger[] }): ReactElement {
  const { players } = useObserved(roster);
  const [columns, setColumns] = useState<Standing[][]>([]);
  useEffect(() => {
    void Promise.all(players.map((player) => standingsOf(player, ledgers))).then(setColumns);
  }, [players, ledgers]);

  return (
    <>
      <table className="standings">
        <thead>
          <tr>
            <td />
            {players.map(({ id, name, portrait }) => (
              <th key={id} dir="auto">
                <Medallion portrait={portrait} /> {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns[0]?.map(([name], row) => {
            const figures = columns.map((column) => column[row]?.[1] ?? 0);
            const leads = (figure: number): boolean =>
              players.length > 1 && figure > 0 && figure === Math.max(...figures);
            return (
              <tr key={name}>
                <th>{name}</th>
                {figures.map((figure, place) => (
                  <td key={players[place]?.id}>{leads(figure) ? <mark>{grouped(figure)}</mark> : grouped(figure)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {players.length === 1 && (
        <p className="muted centred">
          Click your name in the hall to add a rival. Each player has saves and a hoard of their own.
        </p>
      )}
    </>
  );
}
