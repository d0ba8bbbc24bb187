export { circusPlan } from './plan';
export { onPodium, podium } from './podium';
export { circusPoster } from './poster';
export { shortNames } from './short-names';
export { THEMES, type Theme } from './theme';
