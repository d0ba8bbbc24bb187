export { circusPlan } from './plan';
export { onPodium, podium, type Placed } from './podium';
export { circusPoster } from './poster';
export { shortNames } from './short-names';
export { THEMES, type Theme } from './theme';
