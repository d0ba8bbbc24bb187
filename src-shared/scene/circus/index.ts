export { circusPlan, type PlanOfCircus } from './plan';
export { onPodium, podium } from './podium';
export { circusPoster } from './poster';
export { shortNames } from './short-names';
export { GOINGS, THEMES, type Going, type Theme } from './theme';
