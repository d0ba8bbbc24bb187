// Commands on a whole block of the document: a paragraph, a heading, a picture or a table.
import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { NodeSelection, Selection } from '@tiptap/pm/state';
import type { Manuscript, Piece } from '@shared/report/edits';
import { nodeFor, pieceOf } from './document';

export interface Placed {
  node: Node;
  index: number;
  from: number;
  to: number;
}

export function blockAt({ state: { doc } }: Editor, position: number): Placed {
  const index = Math.min(doc.resolve(position).index(0), doc.childCount - 1);
  const [node, from] = [doc.child(index), doc.resolve(0).posAtIndex(index)];
  return { node, index, from, to: from + node.nodeSize };
}

export function currentBlock(editor: Editor): Placed {
  return blockAt(editor, editor.state.selection.from);
}

export function dropBlock(editor: Editor, { from, to }: Placed): void {
  editor.chain().focus().deleteRange({ from, to }).run();
}

export function moveBlock(editor: Editor, way: -1 | 1): void {
  const { node, index, from, to } = currentBlock(editor);
  const neighbour = editor.state.doc.maybeChild(index + way);
  if (!neighbour) return;
  const at = from + way * neighbour.nodeSize;
  const change = editor.state.tr.delete(from, to).insert(at, node);
  const selection = node.isAtom
    ? NodeSelection.create(change.doc, at)
    : Selection.near(change.doc.resolve(at + 1));
  editor.view.dispatch(change.setSelection(selection).scrollIntoView());
  editor.view.focus();
}

export function insertAfter(editor: Editor, { to }: Placed, pieces: readonly Piece[]): void {
  if (pieces.length === 0) return;
  editor
    .chain()
    .insertContentAt(to, pieces.map(nodeFor))
    .setNodeSelection(to + pieces.length - 1)
    .focus()
    .scrollIntoView()
    .run();
}

/** A picture or a table stays selected once it has been added or moved, and typing must not wipe it out. */
export function typeAfterSelected(editor: Editor, text: string): boolean {
  const { selection, schema, tr } = editor.state;
  if (!(selection instanceof NodeSelection)) return false;
  tr.insert(selection.to, schema.node('paragraph', null, schema.text(text)));
  editor.view.dispatch(
    tr.setSelection(Selection.near(tr.doc.resolve(selection.to + 1 + text.length))).scrollIntoView(),
  );
  return true;
}

/** Puts back what the record now has to say there, which may be nothing. */
export function takeOriginal(editor: Editor, manuscript: Manuscript, block: Placed): void {
  const own = pieceOf(block.node);
  const words = manuscript.wordsFor(own);
  const piece =
    own.kind === 'figure' && words !== null
      ? { ...own, caption: words, was: words }
      : manuscript.original(own.key);
  if (!piece) return dropBlock(editor, block);
  editor.view.dispatch(
    editor.state.tr.replaceWith(block.from, block.to, editor.schema.nodeFromJSON(nodeFor(piece))),
  );
  editor.view.focus();
}

export function keepOwn(editor: Editor, manuscript: Manuscript, { node, from }: Placed): void {
  editor.view.dispatch(editor.state.tr.setNodeAttribute(from, 'was', manuscript.wordsFor(pieceOf(node))));
  editor.view.focus();
}
