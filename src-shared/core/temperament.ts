/** A computer player's style. Without one he is even-handed. */
export const TEMPERAMENTS = ['bold', 'wary', 'cunning'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const TEMPERAMENT_HINTS: Record<Temperament, string> = {
  bold: 'Presses on, and takes chances.',
  wary: 'Keeps his distance, and fights only at good odds.',
  cunning: 'Works round a flank, and keeps something in hand.',
};
