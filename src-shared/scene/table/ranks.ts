import type { FigureKind } from './models/figures';
import type { ModelRegiment } from './piece';

/** A place on a tray: in files and ranks from its middle, and turned so many degrees. */
export interface Place {
  across: number;
  back: number;
  facing: number;
}

/** `squeeze` is under 1 in a front rank that has closed up to let a hero in. */
export interface Stance extends Place {
  figure: FigureKind;
  hero: boolean;
  squeeze: number;
}

function row(count: number, back: number): Place[] {
  return Array.from({ length: count }, (_, file) => ({ across: file - (count - 1) / 2, back, facing: 0 }));
}

/** The outermost places first. An unfinished circuit is spread round all four faces. */
function ring({ files, ranks }: ModelRegiment): Place[] {
  const places = Array.from({ length: ranks }, (_, rank) => row(files, rank - (ranks - 1) / 2)).flat();
  const inset = ({ across, back }: Place): [number, number] => [
    (files - 1) / 2 - Math.abs(across),
    (ranks - 1) / 2 - Math.abs(back),
  ];
  return places
    .map((place) => {
      const [side, end] = inset(place);
      const [right, behind] = [
        side <= end ? Math.sign(place.across) : 0,
        end <= side ? Math.sign(place.back) : 0,
      ];
      return { ...place, facing: (Math.atan2(right, 0 - behind) * 180) / Math.PI };
    })
    .sort(
      (a, b) =>
        Math.min(...inset(a)) - Math.min(...inset(b)) || Math.max(...inset(b)) - Math.max(...inset(a)),
    );
}

/** Every place in the order of filling: rank by rank, and each from its middle outwards. */
export function placesOf(regiment: ModelRegiment): Place[] {
  const { files, ranks, shape } = regiment;
  if (shape === 'ring') return ring(regiment);
  return Array.from({ length: ranks }, (_, rank) =>
    row(shape === 'wedge' ? Math.min(files, 2 * rank + 2) : files, rank - (ranks - 1) / 2).sort(
      (a, b) => Math.abs(a.across) - Math.abs(b.across),
    ),
  ).flat();
}

/** Where every model and hero stands. Heroes lead from the middle of the front rank, which closes up if it must. */
export function stancesOf(regiment: ModelRegiment): Stance[] {
  const { figure, heroes, models } = regiment;
  const figures = [...heroes, ...Array<FigureKind>(models).fill(figure)];
  const places = placesOf(regiment);
  const first = Math.min(...places.map(({ back }) => back));
  const front = places.filter(({ back }) => back === first).sort((a, b) => a.across - b.across);
  const extra = Math.max(0, figures.length - places.length);
  if (extra === 0 || front.length === 0) {
    return figures.flatMap((kind, index) => {
      const place = places[index];
      return place ? [{ ...place, figure: kind, hero: index < heroes.length, squeeze: 1 }] : [];
    });
  }
  const squeeze = front.length / (front.length + extra);
  const closed = row(front.length + extra, first)
    .map((place) => ({ ...place, across: place.across * squeeze }))
    .sort((a, b) => Math.abs(a.across) - Math.abs(b.across));
  return [...closed, ...places.filter(({ back }) => back !== first)].map((place, index) => ({
    ...place,
    figure: figures[index] ?? figure,
    hero: index < heroes.length,
    squeeze: index < closed.length ? squeeze : 1,
  }));
}
