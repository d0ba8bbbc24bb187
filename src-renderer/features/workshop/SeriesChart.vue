<script setup lang="ts">
import {
  BarController,
  BarElement,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartData,
  type ChartOptions,
} from 'chart.js';
import { computed } from 'vue';
import { Chart as AnyChart } from 'vue-chartjs';
import { FONTS } from '@shared/scene/shapes';
import { useTokenColours } from '../../ui/token-colours';
import { bandPlugin, whiskerPlugin, type Band, type Series } from './chart';

Chart.register(BarController, BarElement, LinearScale, LineController, LineElement, PointElement, Tooltip);
Chart.defaults.font.family = FONTS.plain;

const props = defineProps<{
  label: string;
  series: readonly Series[];
  bars?: boolean;
  /** The values are shares, and are shown in percent. */
  shares?: boolean;
  across: string;
  up?: string;
  /** Words for the places 0, 1, 2 along the bottom; or that those places are shares too. */
  ticks?: readonly string[] | 'shares';
  band?: Band;
  /** The side spans only the values shown, and need not begin at 0. */
  closeUp?: boolean;
  height: number;
}>();

const colours = useTokenColours('ink', 'ink-soft', 'line', 'gold-bright');
const plugins = [
  Legend,
  bandPlugin(
    () => props.band,
    () => colours.value['gold-bright'],
  ),
  whiskerPlugin(() => props.series),
];
const DOTTED = 60;

const data = computed((): ChartData => ({
  datasets: props.series.map(({ label, colour, points }) => ({
    label,
    data: points,
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: props.bars ? 0 : 2.5,
    pointRadius: points.length > DOTTED ? 0 : 3.5,
    maxBarThickness: 46,
  })),
}));

function inPercent(value: number): string {
  return value > 0.999 && value < 1 ? '>99.9%' : `${Number((100 * value).toPrecision(3))}%`;
}

function placeInWords(x: number): string {
  return props.ticks === 'shares' ? inPercent(x) : props.ticks ? (props.ticks[x] ?? '') : String(x);
}

const options = computed((): ChartOptions => {
  const color = colours.value['ink-soft'];
  const amount = (y: number): string => (props.shares ? inPercent(y) : String(Number(y.toPrecision(4))));
  const whole = props.series.every(({ points }) => points.every(({ x }) => Number.isInteger(x)));
  const reach = props.series.flatMap(({ points }) =>
    points.flatMap(({ y, margin }) => (margin ? [y + margin, props.band?.to ?? 0] : [])),
  );
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'nearest', axis: 'x', intersect: false },
    scales: {
      x: {
        type: 'linear',
        offset: props.bars,
        bounds: 'data',
        grid: { display: false },
        title: { display: true, text: props.across, color },
        ticks: {
          color,
          precision: whole ? 0 : undefined,
          maxTicksLimit: 24,
          maxRotation: 0,
          callback: (x) => placeInWords(Number(x)),
        },
      },
      y: {
        beginAtZero: !props.closeUp,
        suggestedMax: Math.min(props.shares ? 1 : Infinity, Math.max(0, ...reach)),
        border: { display: false },
        grid: { color: colours.value.line },
        title: { display: Boolean(props.up), text: props.up, color },
        ticks: { color, maxTicksLimit: 6, callback: (y) => amount(Number(y)) },
      },
    },
    plugins: {
      legend: {
        display: props.series.length > 1,
        labels: { color: colours.value.ink, boxWidth: 12, boxHeight: 12 },
        onClick: () => undefined,
      },
      tooltip: {
        callbacks: {
          title: ([first]) => `${props.across}: ${placeInWords((first?.raw as Series['points'][number]).x)}`,
          label({ dataset, raw }) {
            const { y, margin } = raw as Series['points'][number];
            return ` ${dataset.label}: ${amount(y)}${margin ? ` ± ${amount(margin)}` : ''}`;
          },
        },
      },
    },
  };
});
</script>

<template>
  <div class="chart" :style="{ height: `${height}px` }">
    <AnyChart :key="String(bars)" :type="bars ? 'bar' : 'line'" :data :options :plugins :aria-label="label" />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
}
</style>
