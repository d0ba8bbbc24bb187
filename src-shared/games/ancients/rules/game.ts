import type { Action, Edit } from './actions';
import type { Event } from './events';
import type { Options } from './options';
import type { Setup } from './setup';
import type { State } from './state';

export interface Ancients {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: Edit;
}
