import { computed, shallowRef, type ComputedRef } from 'vue';
import { useSettings } from '../../app/settings';

/** A few words on a phase, shown the first time that it comes. */
export interface Lesson {
  /** `<rule set>.<topic>` */
  id: string;
  title: string;
  text: string;
}

export type Teacher<State = unknown> = (state: State, isHuman: (side: string) => boolean) => Lesson | null;

export interface Lessons {
  current: ComputedRef<Lesson | null>;
  setTeacher(teacher: Teacher | null): void;
  dueAt(state: unknown): Lesson | null;
  /** Marks the lesson on show as learnt. */
  learnt(): void;
}

export function useLessons(stateToTeach: () => unknown, isHuman: (side: string) => boolean): Lessons {
  const settings = useSettings();
  const teacher = shallowRef<Teacher | null>(null);

  function dueAt(state: unknown): Lesson | null {
    const lesson = settings.current.teaching && state ? (teacher.value?.(state, isHuman) ?? null) : null;
    return lesson && !settings.current.taught.includes(lesson.id) ? lesson : null;
  }

  const current = computed(() => dueAt(stateToTeach()));

  function learnt(): void {
    if (current.value) void settings.change({ taught: [...settings.current.taught, current.value.id] });
  }

  return { current, setTeacher: (given) => (teacher.value = given), dueAt, learnt };
}
