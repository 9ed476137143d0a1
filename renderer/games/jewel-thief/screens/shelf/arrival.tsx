import './shelf.css';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { Choice } from '../../../../ui/components/fields';
import type { Offer, Rival, WorldFacts } from '../../requests';
import { SHELF, type Wording, wordingFor } from '../../text/shelf';
import { pictureBlob } from '../picture-blob';
import { Binding, Cover } from './cover';

interface CardProps {
  heading?: string;
  world: WorldFacts;
  source: string;
  children: ReactNode;
}

function Card({ heading, world: { name, author, outline, edition }, source, children }: CardProps): ReactElement {
  return (
    <section className="thief-arrival" aria-label={heading}>
      {children}
      <div>
        {heading && <small>{heading}</small>}
        <h3 dir="auto">{name}</h3>
        {author && <p dir="auto">by {author}</p>}
        {edition !== null && <p>Edition {edition}</p>}
        {outline && (
          <p>
            {counted(outline.rooms, 'room')}, beginning in <bdi>{outline.start}</bdi>
          </p>
        )}
        <small>
          from <bdi>{source}</bdi>
        </small>
      </div>
    </section>
  );
}

function OfferedCover({ offer: { cover, world, token } }: { offer: Offer }): ReactElement {
  const [picture, setPicture] = useState<string | null>(null);
  useEffect(() => {
    const url = cover && URL.createObjectURL(pictureBlob(cover));
    setPicture(url);
    return () => void (url && URL.revokeObjectURL(url));
  }, [cover]);
  return <Binding id={token} name={world.name} picture={picture} />;
}

const sourceOf = ({ isShared, folder }: Rival): string => (isShared ? (folder.split(/[\\/]/).at(-1) ?? '') : folder);

interface ArrivalProps {
  offer: Offer;
  accept(inPlaceOf: string | null): void;
  decline(): void;
}

/** Asks before a world goes on the shelf, or takes another's place there. */
export function Arrival({ offer, accept, decline }: ArrivalProps): ReactElement {
  const [chosen, setChosen] = useState(0);
  const rival = offer.rivals[chosen];
  const wording = rival && wordingFor(offer, rival);
  const answer = (kind: Wording['first'], label: string | null, act: () => void): ReactNode => {
    const isFirst = kind === (wording?.first ?? 'add');
    return (
      label && (
        <Button look={isFirst ? 'primary' : 'plain'} first={isFirst} onClick={act}>
          {label}
        </Button>
      )
    );
  };
  const actions = (
    <>
      {rival && wording && answer('replace', wording.replace, () => accept(rival.id))}
      {answer('add', wording ? wording.add : 'Play it', () => accept(null))}
      {answer('decline', 'Not now', decline)}
    </>
  );
  const heading = rival && (offer.kind === 'archive' ? 'In this file' : 'In this folder');
  const offered = (
    <Card heading={heading} world={offer.world} source={offer.source}>
      <OfferedCover offer={offer} />
    </Card>
  );

  if (!rival || !wording)
    return (
      <Dialog title="A world has arrived" onClose={decline} actions={actions}>
        {offered}
        <small>{SHELF.arrived}</small>
      </Dialog>
    );
  return (
    <Dialog title={wording.title} className="wide thief-question" onClose={decline} actions={actions}>
      {offer.rivals.length > 1 && (
        <Choice
          label={SHELF.rivals(offer.rivals.length)}
          options={offer.rivals.map((_, place) => [place, place + 1] as const)}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <div className="thief-rivals">
        <Card heading={rival.isShelved ? 'On your shelf' : 'In your storeroom'} world={rival} source={sourceOf(rival)}>
          <Cover entry={rival} />
        </Card>
        {offered}
      </div>
      <p>{wording.text}</p>
    </Dialog>
  );
}
