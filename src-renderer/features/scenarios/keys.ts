import type { Part, Setup } from '@shared/sandbox/draft';
import { changedEach, moved, turned, turnStepOn, type Scene } from '@shared/sandbox/edits';
import { CELL } from '@shared/space/grid';
import type { Point } from '@shared/space/pose';
import { isDeleteKey, isPlain, useHotkeys } from '../../ui/hotkeys';
import type { Drawing } from './drawing';
import type { ScenarioEditing } from './editor';

const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const TURNS: Record<string, number> = { q: -1, e: 1 };

export const KEY_HELP: readonly [keys: string, does: string][] = [
  ['Arrows', 'Move what is chosen by an inch, or a cell'],
  ['Q, E', 'Turn it by 15°, or to the next side of its cell'],
  ['Shift', 'Finer steps, by key or by mouse'],
  ['Shift-click', 'Choose several units, as does a box dragged with Shift'],
  ['Ctrl+D', 'Duplicate it'],
  ['Delete', 'Remove it, or the last point drawn'],
  ['Enter', 'Finish a line, or put terrain in the middle'],
  ['Esc', 'Put the tool down, or choose nothing'],
  ['Ctrl+Z', 'Undo; with Shift, redo'],
  ['+, −, 0', 'Zoom in, out, or to the whole table'],
  ['W, A, S, D', 'Pan, as the right mouse button does'],
];

/** `middle` is the point of the table in the middle of the window. `callOff` ends a drag, and says if there was one. */
export function useEditorKeys(
  editor: ScenarioEditing,
  drawing: Drawing,
  table: { middle(): Point; callOff(): boolean },
): void {
  const { tool, selection, scene, editing } = editor;

  function whileDrawing(key: string): boolean {
    if (key === 'Escape') tool.value = null;
    else if (key === 'Enter') drawing.finish(table.middle());
    else if (isDeleteKey(key)) drawing.takeBack();
    else return false;
    return true;
  }

  useHotkeys((event) => {
    const { key, shiftKey, repeat, target } = event;
    if (key === 'Escape' && table.callOff()) return true;
    if (tool.value) return whileDrawing(key);
    if (selection.value.length === 0) return false;
    if (!isPlain(event)) {
      if (key.toLowerCase() === 'd' && !event.altKey) editor.duplicate();
      return key.toLowerCase() === 'd';
    }
    // A key that is held down is one step of undo.
    const step = (change: (now: Scene, part: Part) => Setup): unknown =>
      editing.change(
        { ...editing.content.value, setup: changedEach(scene.value, selection.value, change) },
        repeat,
      );
    const { table: ground } = scene.value.setup;
    const [inches, degrees] =
      shiftKey && !ground.grid ? [0.25, 1] : [ground.grid ? CELL : 1, turnStepOn(ground)];
    const [nudge, turn] = [NUDGES[key], TURNS[key.toLowerCase()]];
    const inTabs = target instanceof Element && target.closest('[role=tablist]');
    if (nudge && !inTabs) step((now, part) => moved(now, part, { x: nudge.x * inches, y: nudge.y * inches }));
    else if (turn) step((now, part) => turned(now, part, turn * degrees));
    else if (isDeleteKey(key)) editor.remove();
    else if (key === 'Escape') editor.choose(null);
    else return false;
    return true;
  });
}
