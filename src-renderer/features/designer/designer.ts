import { refDebounced, useEventListener } from '@vueuse/core';
import {
  computed,
  inject,
  provide,
  shallowRef,
  watch,
  type ComputedRef,
  type InjectionKey,
  type ShallowRef,
} from 'vue';
import { designText, type DesignHistory } from '@shared/api/designs';
import type { Saved } from '@shared/api/sandbox';
import { present } from '@shared/core/refusal';
import { checked } from '@shared/core/schemas';
import { contentsOf, parsed, type Value } from '@shared/designer/document/values';
import { outlineOf, type PageOutline } from '@shared/designer/forms/outline';
import { compile, type WrittenRules } from '@shared/engine/compile';
import type { Path } from '@shared/engine/file/faults';
import { readGame, type Reading } from '@shared/engine/file/read-game';
import { picturesNamedIn } from '@shared/own-games/pictures';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import { useEditing, type Editing } from '../../items/editing';
import { loadPhotographs } from '../../stage/photographs';
import { finishTyping } from '../../ui/focus';
import { pageOf, viewOf, type View } from './view';

/** Faults, odds and pictures wait for a pause in the typing. */
const PAUSE_MS = 180;

export interface SoundText {
  text: string;
  rules: WrittenRules;
}

/** One design under the author's hands, for all the parts of its screen. */
export interface Designer {
  editing: Editing<string>;
  view: View;
  root: ComputedRef<Value>;
  /** The writing itself is broken, so `root` may be only a part of the game. */
  isGarbled: ComputedRef<boolean>;
  outline: ComputedRef<PageOutline[]>;
  /** The faults of the text as it was a moment ago. */
  reading: ComputedRef<Reading & { text: string }>;
  /** The last text that had none. */
  sound: ShallowRef<SoundText | null>;
  history: ShallowRef<DesignHistory | null>;
  /** The chance of each line of results of the action or test whose odds are shown. */
  lineOdds: ShallowRef<{ path: Path; chances: number[] } | null>;
  /** Says whether the text changed. With `merge`, one undo takes back both it and the change before. */
  apply(change: (text: string) => string, merge?: boolean): boolean;
  /** Shows a place in the forms. */
  show(path: Path): void;
}

const DESIGNER: InjectionKey<Designer> = Symbol('designer');

export function provideDesigner(opened: Saved<string>): Designer {
  const { id } = opened.item;
  const editing = useEditing(opened, {
    check: (text) => checked(designText, text, 'That is too long for a game'),
    open: () => ask('design.open', { id }),
    save: (input) => ask('design.save', input),
  });
  const view = viewOf(id);
  const history = useStored(() => ask('design.history', { id }).catch(() => null), null);
  const paused = refDebounced(editing.content, PAUSE_MS);
  const yaml = computed(() => parsed(editing.content.value));
  const root = computed(() => contentsOf(yaml.value));
  const reading = computed(() => ({ ...readGame(paused.value), text: paused.value }));
  const sound = shallowRef<SoundText | null>(null);

  watch(
    reading,
    async ({ game, text }) => {
      if (!game) return;
      view.lastSound = text;
      await loadPhotographs(picturesNamedIn([text]));
      if (text === paused.value) sound.value = { text, rules: compile(game, 'draft') };
    },
    { immediate: true },
  );

  // A name is taken only when its field is left, and closing the window does not leave it.
  useEventListener('beforeunload', finishTyping);

  const designer: Designer = {
    editing,
    view,
    root,
    isGarbled: computed(() => yaml.value.errors.length > 0 || !(root.value instanceof Map)),
    outline: computed(() => outlineOf(root.value)),
    reading,
    sound,
    history,
    lineOdds: shallowRef(null),
    apply(change, merge) {
      const text = change(editing.content.value);
      return text !== editing.content.value && editing.change(text, merge);
    },
    show: (path) => void Object.assign(view, { tab: 'Forms', sought: path, ...pageOf(root.value, path) }),
  };
  provide(DESIGNER, designer);
  return designer;
}

export function useDesigner(): Designer {
  return present(inject(DESIGNER), 'designer');
}
