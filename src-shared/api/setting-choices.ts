export const PAPERS = ['A4', 'Letter'] as const;

export type Paper = (typeof PAPERS)[number];

export const APPEARANCES = ['system', 'light', 'dark'] as const;

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

export type Pace = (typeof PACES)[number];
