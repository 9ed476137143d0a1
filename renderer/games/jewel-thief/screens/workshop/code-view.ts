import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { Suggestion } from '../../editor/completion';
import { linesOf, type Problem } from '../../world/problems';

export interface CodeHands {
  label: string;
  typed(text: string, line: number): void;
  /** `typed` is the line as far as the caret. */
  moved(typed: string, line: string): void;
  suggest(typed: string): Suggestion[];
}

const FROM_THE_FILE = Annotation.define<true>();

const marks = new MatchDecorator({
  regexp: /(^\s*(?:#|\/\/).*)|(^\s*[\w-]+(?=\s*[%|\t,;]))|(?<!\\)%/g,
  decoration: ([, note, first]) => Decoration.mark({ class: note ? 'note' : first ? 'first' : 'separator' }),
});

const colouring = ViewPlugin.define(
  (view) => ({
    decorations: marks.createDeco(view),
    update(update: ViewUpdate) {
      this.decorations = marks.updateDeco(update, this.decorations);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

const MONOSPACE = 'Consolas, "DejaVu Sans Mono", monospace';
const theme = EditorView.theme(
  {
    '&': { height: '100%', fontSize: 'var(--text-s)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: MONOSPACE, lineHeight: '1.5', scrollbarWidth: 'thin' },
    '.cm-content': { caretColor: 'var(--gold)' },
    '.cm-gutters': { background: 'var(--panel-dark)', color: '#8f9bb0', border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { paddingRight: '0.6em' },
    '.cm-line': { paddingLeft: '0.6em' },
    '.cm-activeLine': { background: '#ffffff12' },
    '.cm-tooltip': {
      background: '#111826',
      border: '1px solid var(--gold-dark)',
      borderRadius: '0.3rem',
      maxWidth: '36rem',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: MONOSPACE, maxWidth: '36rem' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
      background: 'var(--gold)',
      color: 'var(--on-gold)',
    },
    '.cm-completionDetail': { fontFamily: 'var(--reading)', marginLeft: '1em' },
    '.note': { color: '#93a4bf', fontStyle: 'italic' },
    '.first': { color: 'var(--gold-light)', fontWeight: '700' },
    '.separator': { color: 'var(--sky)', fontWeight: '700', padding: '0 0.15em' },
  },
  { dark: true },
);

function completing(hands: () => CodeHands): Extension {
  const source = (context: CompletionContext): CompletionResult | null => {
    const line = context.state.doc.lineAt(context.pos);
    const typed = line.text.slice(0, context.pos - line.from);
    const options = hands()
      .suggest(typed)
      // An ID is found by its thing's name too.
      .map(({ text, note }) => ({
        label: typed.match(/^\w*$/) ? text : `${text} ${note}`,
        displayLabel: text,
        apply: text,
        detail: note,
      }));
    const word = context.matchBefore(/[\p{L}\p{N}_-]*/u);
    return word && options.length > 0 && (typed.trim() !== '' || context.explicit)
      ? { from: word.from, options, validFor: /^[\p{L}\p{N}_-]*$/u }
      : null;
  };
  return autocompletion({ override: [source], icons: false });
}

/** One file in CodeMirror. It lies in a shadow root, where its styles are sheets that the content policy allows. */
export class CodeView {
  readonly #view: EditorView;

  constructor(host: HTMLElement, hands: () => CodeHands) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open', delegatesFocus: true });
    const listen = ({ docChanged, selectionSet, transactions, state }: ViewUpdate): void => {
      const { head } = state.selection.main;
      const line = state.doc.lineAt(head);
      if (docChanged && !transactions.some((each) => each.annotation(FROM_THE_FILE)))
        hands().typed(state.doc.toString(), line.number);
      if (docChanged || selectionSet) hands().moved(line.text.slice(0, head - line.from), line.text);
    };
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        [lintGutter(), lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, colouring, theme],
        [
          completing(hands),
          keymap.of([{ key: 'Tab', run: acceptCompletion }, ...standardKeymap]),
          EditorView.updateListener.of(listen),
        ],
        EditorView.contentAttributes.of({ 'aria-label': hands().label, tabindex: '0' }),
      ],
    });
  }

  /** Changes only what differs, so that the caret stays. */
  show(text: string): void {
    const [old, now] = [this.#view.state.doc.toString(), linesOf(text).join('\n')];
    if (old === now) return;
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === now[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const changes = { from: head, to: old.length - tail, insert: now.slice(head, now.length - tail) };
    this.#view.dispatch({ changes, annotations: FROM_THE_FILE.of(true) });
  }

  mark(problems: Problem[]): void {
    const { state } = this.#view;
    const marked = problems.map(({ line, severity, message }) => {
      const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
      return { from, to, severity, message };
    });
    this.#view.dispatch(setDiagnostics(state, marked));
  }

  goTo(line: number | undefined): void {
    if (line === undefined) return;
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(line, doc.lines));
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    this.#view.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  /** By half a screen. False if it is already at that end. */
  scroll(by: 1 | -1): boolean {
    const { scrollDOM } = this.#view;
    const before = scrollDOM.scrollTop;
    scrollDOM.scrollBy(0, (by * scrollDOM.clientHeight) / 2);
    return scrollDOM.scrollTop !== before;
  }

  close(): void {
    this.#view.destroy();
  }
}
