export { Battlefield } from './battlefield';
export type * from './types';
