import type { InjectionKey } from 'vue';

/**
 * Provided by a surface that has only a strip along its top to spare. The dice tray then lies there, and labels
 * each roll with the short name that this gives for its side.
 */
export const SLIM_TRAY: InjectionKey<(side: string) => string> = Symbol('slim tray');
