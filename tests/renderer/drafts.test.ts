import { expect, test } from 'vitest';
import { createRenderer, h, reactive, ref } from 'vue';
import { addToDraft, useDraft } from '@renderer/ui/drafts';

const nothing = () => null;
const { createApp } = createRenderer({ createComment: () => ({}), insert: nothing, remove: nothing });

/** A dialog with a field of each kind, and one more that an inner part holds. */
function open(title, storedName = 'Red') {
  const typed = { name: ref(storedName), form: reactive({ tags: ['old'] }), losses: reactive(new Map()) };
  const inner = ref('');
  let draft;
  const Part = { setup: () => (addToDraft({ inner }), nothing) };
  const app = createApp({ setup: () => ((draft = useDraft(title, typed)), () => h(Part)) });
  app.mount({});
  return {
    ...draft,
    close: () => app.unmount(),
    shown: () => [typed.name.value, [...typed.form.tags], [...typed.losses], inner.value],
    type() {
      [typed.name.value, inner.value] = ['Scarlet', '12 spears'];
      typed.form.tags.push('new');
      typed.losses.set('guard', 3);
      return this;
    },
  };
}

const UNTOUCHED = ['Red', ['old'], [], ''];
const TYPED = ['Scarlet', ['old', 'new'], [['guard', 3]], '12 spears'];

test('what was typed is there each time that the dialog is opened, until it is started afresh', () => {
  open('Kept').type().close();
  open('Kept').close();
  const dialog = open('Kept');
  expect([dialog.resumed.value, dialog.shown()]).toEqual([true, TYPED]);
  dialog.startAfresh();
  expect(dialog.shown()).toEqual(UNTOUCHED);
  dialog.close();
  expect(open('Kept').resumed.value).toBe(false);
});

test('a draft is not laid over another dialog, or over something that has changed since', () => {
  open('Mine').type().close();
  expect(open('Another').shown()).toEqual(UNTOUCHED);
  expect(open('Mine', 'Crimson').shown()).toEqual(['Crimson', ['old'], [], '']);
});

test('a dialog that was saved or cancelled keeps nothing', () => {
  open('Saved').type().close();
  const dialog = open('Saved');
  dialog.keepOnClosing.value = false;
  dialog.close();
  expect(open('Saved').shown()).toEqual(UNTOUCHED);
});
