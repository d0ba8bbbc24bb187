import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { Source } from '@shared/designer/document/source';
import { contentsOf } from '@shared/designer/document/values';
import { namesInScope } from '@shared/designer/forms/formulas';
import { settingAt } from '@shared/designer/forms/names';
import type { Reading } from '@shared/engine/file/read-game';

const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: 'var(--accent-ink)' },
  { tag: tags.comment, color: 'var(--good)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.separator, tags.brace, tags.squareBracket], color: 'var(--ink-soft)' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%', background: 'var(--raised)', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    lineHeight: '1.6',
    scrollbarWidth: 'thin',
    scrollbarColor: 'var(--line-strong) transparent',
  },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--ink-soft)', borderColor: 'var(--line)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--gold-wash) 35%, transparent)' },
  '.cm-tooltip': { background: 'var(--raised)', border: '1px solid var(--line-strong)', maxWidth: '520px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--gold-wash)', color: 'var(--ink)' },
  // The library's own marks are pictures in data addresses, which the window does not load.
  '.cm-lintRange-error': { background: 'var(--bad-wash)', textDecoration: 'underline wavy var(--bad)' },
  '.cm-lintRange-warning': { background: 'var(--gold-wash)', textDecoration: 'underline wavy var(--gold)' },
  '.cm-lint-marker': {
    content: 'normal',
    width: '9px',
    height: '9px',
    margin: '4px 2px',
    borderRadius: '50%',
  },
  '.cm-lint-marker-error': { background: 'var(--bad)' },
  '.cm-lint-marker-warning': { background: 'var(--gold)' },
});

function completeName(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}_][\p{L}\p{N}_.]*/u);
  const line = context.state.doc.lineAt(context.pos);
  const isValue = /^[^#]*:[^#{]*$/.test(line.text.slice(0, context.pos - line.from));
  // Unasked, it speaks up only where a name is plainly on its way.
  if (!isValue || !(context.explicit || /^(unit|target)\./.test(word?.text ?? ''))) return null;
  const source = new Source(context.state.doc.toString());
  const setting = settingAt({ root: contentsOf(source.yaml), path: source.pathAt(context.pos) });
  const options = namesInScope(setting).map(({ text, words }) => ({ label: text, detail: words }));
  return { from: word?.from ?? context.pos, options, validFor: /^[\p{L}\p{N}_.]*$/u };
}

/** It has no history of its own, since the forms and the text share one. */
export function gameEditing(): Extension {
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    bracketMatching(),
    yaml(),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [completeName], icons: false }),
    keymap.of(defaultKeymap),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'The game’s file', tabindex: '0' }),
    LOOK,
  ];
}

/** Each is marked on its own key and value where those are on its line, and otherwise on the whole line. */
export function diagnosticsOf({ faults, warnings }: Reading, doc: Text): Diagnostic[] {
  const source = faults.length + warnings.length > 0 ? new Source(doc.toString()) : null;
  return [...faults, ...warnings].map(({ line: number, path, message, suggestion }) => {
    const line = doc.line(Math.max(1, Math.min(doc.lines, number)));
    const entry = source?.trailTo(path).at(-1);
    const isOnLine = entry && entry.start >= line.from && entry.start < line.to;
    return {
      from: isOnLine ? entry.start : line.from + Math.max(0, line.text.search(/\S/)),
      to: isOnLine ? Math.min(entry.end, line.to) : line.to,
      severity: faults.length > 0 ? 'error' : 'warning',
      message: `${message} ${suggestion}`,
    };
  });
}
