import type { Action } from './actions';
import type { Event } from './events';
import type { Options } from './options';
import type { Setup } from './setup';
import type { State } from './state';
import type { Edit } from './umpire';

export interface MadisonHill {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: Edit;
}
