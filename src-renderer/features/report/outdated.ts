import { Extension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { h, render, type AppContext } from 'vue';
import type { Manuscript } from '@shared/report/edits';
import { blockAt, keepOwn, takeOriginal } from './blocks';
import { pieceOf } from './document';
import OutdatedNote from './OutdatedNote.vue';

/** Marks each passage that he wrote of a record that has changed since, and puts his choice under it. */
export function outdatedMarks(manuscript: () => Manuscript, appContext: AppContext | null): Extension {
  return Extension.create({
    name: 'outdated',
    addProseMirrorPlugins() {
      const { editor } = this;
      const noteFor =
        (words: string | null) =>
        (_: unknown, position: () => number | undefined): HTMLElement => {
          const holder = document.createElement('div');
          const block = (): ReturnType<typeof blockAt> => blockAt(editor, (position() ?? 1) - 1);
          const note = h(OutdatedNote, {
            words,
            onKeep: () => keepOwn(editor, manuscript(), block()),
            onTake: () => takeOriginal(editor, manuscript(), block()),
          });
          render(Object.assign(note, { appContext }), holder);
          return holder;
        };
      return [
        new Plugin({
          props: {
            decorations({ doc }) {
              const marks: Decoration[] = [];
              doc.forEach((node, from) => {
                const [piece, to] = [pieceOf(node), from + node.nodeSize];
                if (!manuscript().isOutdated(piece)) return;
                const words = manuscript().wordsFor(piece);
                marks.push(
                  Decoration.node(from, to, { class: 'outdated' }),
                  Decoration.widget(to, noteFor(words), {
                    key: `${piece.key} ${words}`,
                    side: -1,
                    stopEvent: () => true,
                    ignoreSelection: true,
                    destroy: (holder) => render(null, holder as Element),
                  }),
                );
              });
              return DecorationSet.create(doc, marks);
            },
          },
        }),
      ];
    },
  });
}
