import './text-pane.css';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import folder from '~icons/game-icons/open-folder';
import { pagePlayer } from '../../../../platform/players';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { useHasFocus } from '../../../../ui/input/focus';
import { workMenus } from '../../../../ui/input/gamepad';
import { ask } from '../../bridge';
import { namesIn } from '../../editor/causes';
import { spotIn, suggestionsAt } from '../../editor/completion';
import { setText } from '../../editor/records';
import { COACHING } from '../../text/workshop';
import { FILE_NAMES, type FileKind, type WorldFiles } from '../../world/files';
import type { World } from '../../world/model';
import type { Problem } from '../../world/problems';
import { Marked } from '../marked';
import { usePad } from '../use-pad';
import { type CodeHands, CodeView } from './code-view';
import type { Passage } from './desk';
import type { Editing } from './editing';

const MOST_MARKED = 500;

interface TextPaneProps extends Pick<Editing, 'entry' | 'type'> {
  files: WorldFiles;
  world: World;
  problems: Problem[];
  passage: Passage;
  turnTo(passage: Passage): void;
}

function File({ files, world, problems, passage, type }: TextPaneProps): ReactElement {
  const { kind } = passage;
  const { name = FILE_NAMES[kind], text = '' } = files.files[kind] ?? {};
  const [host, view, hands] = [useRef<HTMLDivElement>(null), useRef<CodeView>(null), useRef<CodeHands>(null)];
  const [caret, setCaret] = useState({ typed: '', line: '' });
  useLayoutEffect(() => {
    hands.current = {
      label: name,
      typed: (all, line) => type('typing', (before) => setText(before, kind, all), `${kind} ${line}`),
      moved: (typed, line) => setCaret({ typed, line }),
      suggest(start) {
        const spot = spotIn(files, kind, start);
        return spot ? suggestionsAt(spot, kind, world) : [];
      },
    };
  });
  useLayoutEffect(() => {
    view.current = host.current && new CodeView(host.current, () => hands.current as CodeHands);
    return () => view.current?.close();
  }, [host, view, hands]);
  useLayoutEffect(() => view.current?.show(text), [view, text]);
  useEffect(
    () => view.current?.mark(problems.filter(({ file }) => file === name).slice(0, MOST_MARKED)),
    [view, problems, name],
  );
  useEffect(() => view.current?.goTo(passage.line), [view, passage]);
  usePad(useHasFocus(host), (button) => {
    const by = button === 'down' ? 1 : button === 'up' && -1;
    if (!(by && view.current?.scroll(by))) workMenus(button, true);
  });

  const { shape = [], place } = spotIn(files, kind, caret.typed) ?? {};
  return (
    <>
      <div
        ref={host}
        role="application"
        aria-label="Text of the file"
        data-use="repeats"
        onFocus={() => view.current?.focus()}
      />
      <p className="workshop-columns">
        {shape.length > 0 ? (
          [...shape.entries()].map(([at, column]) =>
            at === place ? <b key={at}>{column.name}</b> : <span key={at}>{column.name}</span>,
          )
        ) : (
          <span>
            <Marked text={COACHING.text} />
          </span>
        )}
        {namesIn(caret.line, world).map(([id, called]) => (
          <span key={id}>
            {id} is <bdi>{called}</bdi>
          </span>
        ))}
      </p>
    </>
  );
}

/** The files as they are, for all that the forms do not hold. */
export default function TextPane(props: TextPaneProps): ReactElement {
  const { entry, files, passage, turnTo } = props;
  const kinds = Object.keys(FILE_NAMES) as FileKind[];
  return (
    <section className="panel workshop-text" aria-label="Text">
      <header>
        <Choice
          label="File"
          hideLabel
          options={kinds.map((kind) => [kind, files.files[kind]?.name ?? FILE_NAMES[kind]])}
          value={passage.kind}
          onChange={(kind) => turnTo({ kind })}
        />
        <Button
          look="small"
          icon={folder}
          data-tip={entry.folder}
          onClick={() => void ask('showWorld', pagePlayer(), entry.id)}
        >
          Show the folder
        </Button>
      </header>
      <File key={passage.kind} {...props} />
    </section>
  );
}
