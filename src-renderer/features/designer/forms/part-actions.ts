import { ArrowDown, ArrowUp, Eraser, Replace, Trash2 } from '@lucide/vue';
import { listed, sentenceCase } from '@shared/core/words';
import {
  namedOf,
  remakingsOf,
  usersOf,
  withActionRemade,
  withClause,
  withoutPart,
  withPart,
  withPartLowered,
} from '@shared/designer/forms/changing';
import type { Preset } from '@shared/designer/forms/form';
import type { Group, Part } from '@shared/designer/forms/outline';
import type { Named } from '@shared/designer/forms/uses';
import { useConfirmation } from '../../../client/confirmation';
import type { MenuAction } from '../../../ui/ActionMenu.vue';
import { useDesigner } from '../designer';

const MOST_NAMED = 5;

function briefly(titles: readonly string[]): string {
  const more = titles.length > MOST_NAMED ? [`${titles.length - MOST_NAMED} more`] : [];
  return listed([...titles.slice(0, MOST_NAMED), ...more]);
}

/** Something that nothing uses goes without a question, since it can be undone. */
export async function mayDelete(named: Named): Promise<boolean> {
  const { lists, formulas, dependants } = usersOf(named);
  const consequences = [
    ...(dependants.length > 0
      ? [`${briefly(dependants)} cannot do without it, and will be deleted too.`]
      : []),
    ...(lists.length > 0 ? [`It will also be taken out of ${briefly(lists)}.`] : []),
    ...(formulas.length > 0 ? [`It is used by ${briefly(formulas)}, which you will then have to mend.`] : []),
  ];
  return (
    consequences.length === 0 ||
    useConfirmation().confirm({
      title: `“${named.name}” is in use`,
      text: consequences.join(' '),
      verb: 'Delete it',
    })
  );
}

export interface PartActions {
  /** What can be added to a list. */
  additionsTo(group: Group): MenuAction[];
  /** The clauses that can be taken out of a sentence. */
  removalsFrom(part: Part): MenuAction[];
  actionsOn(group: Group, part: Part): MenuAction[];
}

export function usePartActions(): PartActions {
  const { apply, show } = useDesigner();

  function additionsTo(group: Group): MenuAction[] {
    return group.list.presets(group.owner).map((preset) => ({
      label:
        group.list.noun === 'modifier' && group.path.includes('attempt')
          ? `A modifier: ${preset.words}`
          : sentenceCase(preset.words),
      run() {
        let added = group.path;
        apply((before) => {
          const { text, path } = withPart(before, group, preset);
          added = path;
          return text;
        });
        show(added);
      },
    }));
  }

  async function remove(group: Group, part: Part): Promise<void> {
    const named = namedOf(group, part);
    if (!named || (await mayDelete(named))) apply((text) => withoutPart(text, group, part));
  }

  async function remake(part: Part, preset: Preset): Promise<void> {
    const isWanted = await useConfirmation().confirm({
      title: `Start “${part.name}” afresh?`,
      text: 'It keeps its name, your words on it and its place in the turn. The rest is replaced.',
      verb: 'Start afresh',
    });
    if (isWanted) apply((text) => withActionRemade(text, part, preset));
  }

  function removalsFrom(part: Part): MenuAction[] {
    return part.phrases
      .filter(({ clause }) => clause.offer)
      .map(({ clause, before, words, after }) => ({
        label: `Take out “${(before + words + after).replace(/^(.{40}).+/, '$1…')}”${clause.subject?.startsWith('the unit') && !before.startsWith('the') ? ', for the unit' : ''}`,
        icon: Eraser,
        run: () => apply((text) => withClause(text, part, clause, null)),
      }));
  }

  function actionsOn(group: Group, part: Part): MenuAction[] {
    const at = group.parts.indexOf(part);
    const lowering = (
      label: string,
      icon: MenuAction['icon'],
      upper: Part | undefined | false,
    ): MenuAction[] =>
      group.list.ordered && upper
        ? [{ label, ...(icon && { icon }), run: () => apply((text) => withPartLowered(text, upper)) }]
        : [];
    return [
      ...lowering('Move up', ArrowUp, group.parts[at - 1]),
      ...lowering('Move down', ArrowDown, at + 1 < group.parts.length && part),
      ...removalsFrom(part),
      ...remakingsOf(group, part).map((preset) => ({
        label: `Start afresh as ${preset.words.toLowerCase()}`,
        icon: Replace,
        run: () => remake(part, preset),
      })),
      { label: `Delete the ${group.list.noun}`, icon: Trash2, run: () => remove(group, part) },
    ];
  }

  return { additionsTo, removalsFrom, actionsOn };
}
