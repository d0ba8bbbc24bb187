// All that a report's document can hold. Whatever else is pasted into it is kept as plain words.
import { Extension, Node, type Attribute, type Extensions } from '@tiptap/core';
import { Bold } from '@tiptap/extension-bold';
import { Heading } from '@tiptap/extension-heading';
import { Italic } from '@tiptap/extension-italic';
import { Paragraph } from '@tiptap/extension-paragraph';
import { Text } from '@tiptap/extension-text';
import { Dropcursor, Gapcursor, UndoRedo } from '@tiptap/extensions';
import { VueNodeViewRenderer } from '@tiptap/vue-3';
import type { Component } from 'vue';
import ReportFigure from './ReportFigure.vue';
import ReportTable from './ReportTable.vue';

/** It goes through the clipboard as JSON, so that a block that is cut and pasted is still the same block. */
function attribute(name: string, usual: unknown = null): Record<string, Attribute> {
  return {
    [name]: {
      default: usual,
      keepOnSplit: false,
      renderHTML: (attrs) => ({ [`data-report-${name}`]: JSON.stringify(attrs[name]) }),
      parseHTML(element) {
        try {
          return JSON.parse(element.getAttribute(`data-report-${name}`) ?? '');
        } catch {
          return usual;
        }
      },
    },
  };
}

function atom(name: string, view: Component, attributes: Record<string, Attribute>): Node {
  return Node.create({
    name,
    group: 'block',
    atom: true,
    draggable: true,
    addAttributes: () => attributes,
    parseHTML: () => [{ tag: `div[data-report="${name}"]` }],
    renderHTML: ({ HTMLAttributes }) => ['div', { ...HTMLAttributes, 'data-report': name }],
    addNodeView: () => VueNodeViewRenderer(view as Parameters<typeof VueNodeViewRenderer>[0]),
  });
}

export const EXTENSIONS: Extensions = [
  Node.create({ name: 'doc', topNode: true, content: 'block+' }),
  Paragraph,
  Heading.configure({ levels: [2, 3] }),
  Text,
  Bold,
  Italic,
  atom('figure', ReportFigure, {
    ...attribute('caption', ''),
    ...attribute('picture'),
    ...attribute('moment'),
  }),
  atom('grid', ReportTable, {}),
  Extension.create({
    name: 'keys',
    addGlobalAttributes: () => [
      {
        types: ['paragraph', 'heading', 'figure', 'grid'],
        attributes: { ...attribute('key'), ...attribute('was') },
      },
    ],
  }),
  UndoRedo,
  Gapcursor,
  Dropcursor.configure({ color: false, class: 'drop-line', width: 2 }),
];
