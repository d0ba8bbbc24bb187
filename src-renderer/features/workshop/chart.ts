import type { Chart, Plugin } from 'chart.js';

/** Told apart by people with any kind of colour vision, on parchment and on walnut. */
export const SERIES_COLOURS = ['#c2452d', '#2f7fc1', '#d69a1e', '#2e9470', '#9a62b5', '#7f7466'];

export interface Series {
  label: string;
  colour: string;
  /** A `margin` is drawn as a whisker. */
  points: { x: number; y: number; margin?: number }[];
}

/** A stretch of one axis that is shaded. */
export interface Band {
  axis: 'x' | 'y';
  from: number;
  to: number;
}

export function bandPlugin(band: () => Band | undefined, colour: () => string): Plugin {
  return {
    id: 'band',
    beforeDatasetsDraw({ ctx, scales, chartArea: area }: Chart) {
      const shaded = band();
      const scale = shaded && scales[shaded.axis];
      if (!scale) return;
      const [a, b] = [scale.getPixelForValue(shaded.from), scale.getPixelForValue(shaded.to)];
      const [near, width] = [Math.min(a, b), Math.max(2, Math.abs(b - a))];
      ctx.save();
      ctx.fillStyle = `${colour()}38`;
      if (shaded.axis === 'x') ctx.fillRect(near, area.top, width, area.height);
      else if (near >= area.top - 1 && near <= area.bottom) ctx.fillRect(area.left, near, area.width, width);
      ctx.restore();
    },
  };
}

export function whiskerPlugin(series: () => readonly Series[]): Plugin {
  return {
    id: 'whiskers',
    afterDatasetsDraw(chart: Chart) {
      const { ctx, scales, chartArea } = chart;
      const pixelAt = (value: number): number =>
        Math.min(chartArea.bottom, Math.max(chartArea.top, scales.y?.getPixelForValue(value) ?? 0));
      ctx.save();
      ctx.lineWidth = 1.5;
      series().forEach(({ points, colour }, index) => {
        ctx.strokeStyle = colour;
        points.forEach(({ y, margin }, at) => {
          const x = chart.getDatasetMeta(index).data[at]?.x;
          if (!margin || x === undefined) return;
          const [top, bottom] = [pixelAt(y + margin), pixelAt(y - margin)];
          ctx.stroke(new Path2D(`M${x} ${top}V${bottom}M${x - 4} ${top}h8M${x - 4} ${bottom}h8`));
        });
      });
      ctx.restore();
    },
  };
}
