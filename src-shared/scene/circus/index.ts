export { circusPlan } from './plan';
export { podium, type Placed } from './podium';
export { circusPoster } from './poster';
export { THEMES, type Theme } from './theme';
