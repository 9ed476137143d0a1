import { type ReactElement, useState } from 'react';
import { Choice } from './fields';

interface ModeHelpProps<Topic extends string> {
  pages: Record<Topic, [name: string, page: ReactElement]>;
  opensAt: Topic;
}

/** A page of help for each of a game's modes. */
export function ModeHelp<Topic extends string>({ pages, opensAt }: ModeHelpProps<Topic>): ReactElement {
  const [shown, show] = useState(opensAt);
  const options = (Object.keys(pages) as Topic[]).map((topic) => [topic, pages[topic][0]] as const);
  return (
    <>
      <Choice label="Mode" hideLabel options={options} value={shown} onChange={show} />
      {pages[shown][1]}
    </>
  );
}
