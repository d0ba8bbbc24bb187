// A report's pieces as the editor's document, and back.
import type { JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import type { Span } from '@shared/report/article';
import type { Piece } from '@shared/report/edits';

export function nodeFor(piece: Piece): JSONContent {
  const { key, was } = piece;
  if (piece.kind === 'table') return { type: 'grid', attrs: { key } };
  if (piece.kind === 'figure') {
    const { caption, picture = null, moment = null } = piece;
    return { type: 'figure', attrs: { key, was, caption, picture, moment } };
  }
  const content = piece.spans
    .filter(({ text }) => text)
    .map(({ text, bold, italic }) => ({
      type: 'text',
      text,
      marks: [...(bold ? [{ type: 'bold' }] : []), ...(italic ? [{ type: 'italic' }] : [])],
    }));
  return piece.kind === 'paragraph'
    ? { type: 'paragraph', attrs: { key, was }, content }
    : { type: 'heading', attrs: { key, was, level: piece.kind === 'heading' ? 2 : 3 }, content };
}

export function documentFor(pieces: readonly Piece[]): JSONContent {
  return { type: 'doc', content: pieces.length > 0 ? pieces.map(nodeFor) : [{ type: 'paragraph' }] };
}

export function pieceOf({ type, attrs, children }: Node): Piece {
  const [key, was] = [(attrs.key as string | null) ?? '', (attrs.was as string | null) ?? null];
  if (type.name === 'grid') return { kind: 'table', key, was: null };
  if (type.name === 'figure') {
    const { caption, picture, moment } = attrs;
    return { kind: 'figure', key, was, caption, ...(picture && { picture }), ...(moment && { moment }) };
  }
  const spans = children.map(({ text = '', marks }): Span => {
    const has = (name: string): boolean => marks.some((mark) => mark.type.name === name);
    return { text, ...(has('bold') && { bold: true }), ...(has('italic') && { italic: true }) };
  });
  return {
    kind: type.name === 'paragraph' ? 'paragraph' : attrs.level === 2 ? 'heading' : 'subheading',
    key,
    was,
    spans,
  };
}
