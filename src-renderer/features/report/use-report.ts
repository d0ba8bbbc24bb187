import type { Editor } from '@tiptap/core';
import { EditorState } from '@tiptap/pm/state';
import { Editor as VueEditor } from '@tiptap/vue-3';
import {
  computed,
  getCurrentInstance,
  onBeforeUnmount,
  shallowRef,
  type ComputedRef,
  type ShallowRef,
} from 'vue';
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router';
import type { OpenReport } from '@shared/api/files';
import { isSameJson } from '@shared/core/same-json';
import { Manuscript, REPORT_PART, type Edits, type Piece } from '@shared/report/edits';
import { reportOf } from '@shared/report/writing';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { messageOf, useNotices } from '../../client/notices';
import { useWriteQueue } from '../../client/write-queue';
import { readImportFile } from '../files/preview';
import { blockAt, currentBlock, insertAfter, typeAfterSelected, type Placed } from './blocks';
import { documentFor, pieceOf } from './document';
import { EXTENSIONS } from './extensions';
import { outdatedMarks } from './outdated';

export interface ReportEditing {
  editor: VueEditor;
  manuscript: ShallowRef<Manuscript>;
  edits: ShallowRef<Edits>;
  /** Why the last change could not be saved, if it could not. */
  unsaved: ShallowRef<string>;
  outdated: ComputedRef<number>;
  /** For the edits that are not made by typing in the document. */
  change(changes: Partial<Edits>): void;
  addPhotographs(files: readonly File[], after?: Placed): Promise<void>;
  /** Reads the record again. */
  refresh(): Promise<void>;
  /** Resolves once all that is on screen is in the library. */
  saved(): Promise<void>;
}

/** The content security policy refuses a pasted page's styles. Some editors wrap it all in a `<b>` that a style undoes. */
function withoutStyles(html: string): string {
  return html
    .replace(/<style[^]*?<\/style>|<b style="font-weight: ?normal[^>]*>/gi, '')
    .replace(/<\w[^>]*>/g, (tag) => tag.replace(/\sstyle=("[^"]*"|'[^']*')/gi, ''));
}

/** A report under the user's hands. Every change is stored as he makes it. */
export function useReport(opened: OpenReport): ReportEditing {
  const [catalog, notices, { id }] = [useCatalog(), useNotices(), opened.item];
  let { source } = opened;
  const manuscript = shallowRef(new Manuscript(reportOf(catalog, source)));
  const edits = shallowRef(manuscript.value.editsFrom(opened.edits, opened.choices));
  const unsaved = shallowRef('');
  let stored = edits.value;
  const { write, finished: saved } = useWriteQueue({ catchUp: refresh });

  const contentNow = (): ReturnType<typeof documentFor> =>
    documentFor(manuscript.value.piecesOf(edits.value));
  const takeFiles = (files: FileList | undefined, after?: Placed): boolean => {
    const pictures = [...(files ?? [])].filter(({ type }) => type.startsWith('image/'));
    if (pictures.length > 0) void addPhotographs(pictures, after);
    return pictures.length > 0;
  };
  const editor: VueEditor = new VueEditor({
    extensions: [
      ...EXTENSIONS,
      outdatedMarks(() => manuscript.value, getCurrentInstance()?.appContext ?? null),
    ],
    content: contentNow(),
    // The content security policy refuses a style sheet that is made on the fly.
    injectCSS: false,
    // What he types or pastes stays as it is: `*x*` is not a way to ask for italics.
    enableInputRules: false,
    enablePasteRules: false,
    editorProps: {
      attributes: { 'aria-label': 'The words and pictures', 'aria-multiline': 'true', role: 'textbox' },
      transformPastedHTML: withoutStyles,
      scrollMargin: 90,
      scrollThreshold: 90,
      handleTextInput: (_view, _from, _to, text) => typeAfterSelected(editor, text),
      handlePaste: (_, { clipboardData }) =>
        !clipboardData?.getData('text/plain') && takeFiles(clipboardData?.files),
      handleDrop(view, { clientX, clientY, dataTransfer }, _, isMove) {
        const at = view.posAtCoords({ left: clientX, top: clientY });
        return !isMove && takeFiles(dataTransfer?.files, at ? blockAt(editor, at.pos) : undefined);
      },
    },
    onUpdate: ({ editor: { state } }: { editor: Editor }) =>
      store(manuscript.value.editsFor(state.doc.children.map(pieceOf), edits.value)),
  });

  /** Keys that come faster than the disk are saved together. */
  function store(latest: Edits): void {
    edits.value = latest;
    void write(async () => {
      const sent = edits.value;
      if (sent === stored) return;
      try {
        await ask('report.save', { id, edits: sent });
        [stored, unsaved.value] = [sent, ''];
      } catch (error) {
        unsaved.value = messageOf(error);
      }
    });
  }

  /** An undo must not reach back past this, to blocks of a report that is no longer the one being edited. */
  function showAfresh(): void {
    const { plugins, schema } = editor.state;
    editor.view.updateState(EditorState.create({ doc: schema.nodeFromJSON(contentNow()), plugins }));
    editor.view.dispatch(editor.state.tr);
  }

  async function refresh(): Promise<void> {
    const latest = await ask('report.open', { id });
    if (isSameJson(latest.source, source)) return;
    source = latest.source;
    const next = new Manuscript(reportOf(catalog, source));
    const isSame = isSameJson(next.piecesOf(edits.value), manuscript.value.piecesOf(edits.value));
    manuscript.value = next;
    if (isSame) editor.view.dispatch(editor.state.tr);
    else showAfresh();
  }

  async function addPhotographs(files: readonly File[], after?: Placed): Promise<void> {
    const pieces: Piece[] = [];
    for (const file of files)
      try {
        const { photographs } = await ask('story.addPhotograph', {
          item: id,
          part: REPORT_PART,
          ...(await readImportFile(file)),
        });
        pieces.push({
          kind: 'figure',
          key: '',
          was: null,
          caption: '',
          picture: photographs.at(-1)?.picture,
        });
      } catch (error) {
        notices.report(error);
      }
    if (!editor.isDestroyed)
      insertAfter(
        editor,
        after ? blockAt(editor, Math.min(after.from, editor.state.doc.content.size)) : currentBlock(editor),
        pieces,
      );
  }

  async function leave(): Promise<void> {
    await saved();
    if (!unsaved.value) await ask('report.close', { id });
  }
  onBeforeRouteLeave(leave);
  onBeforeRouteUpdate(leave);
  onBeforeUnmount(() => editor.destroy());

  return {
    editor,
    manuscript,
    edits,
    unsaved,
    outdated: computed(
      () =>
        manuscript.value.piecesOf(edits.value).filter((piece) => manuscript.value.isOutdated(piece)).length,
    ),
    change(changes) {
      store({ ...edits.value, ...changes });
      if (!('title' in changes || 'subtitle' in changes) || 'order' in changes) showAfresh();
    },
    addPhotographs,
    refresh,
    saved,
  };
}
