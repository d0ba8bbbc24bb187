import type { InjectionKey, Ref } from 'vue';
import type { Manuscript } from '@shared/report/edits';

/** What the pictures and the tables inside the editor need from the screen. */
export const REPORT: InjectionKey<{
  manuscript: Readonly<Ref<Manuscript>>;
  /** Copies the picture that stands at this place in the document. */
  copy(position: number): unknown;
}> = Symbol('report');
