<script setup lang="ts">
import {
  CategoryScale,
  Chart,
  LinearScale,
  LineElement,
  PointElement,
  Tooltip,
  type ChartData,
  type ChartOptions,
  type Plugin,
} from 'chart.js';
import { computed } from 'vue';
import { Line } from 'vue-chartjs';
import { contrast, mix } from '@shared/scene/colour';
import { fitText } from '@shared/scene/lettering';
import { FONTS } from '@shared/scene/shapes';
import { currentRound } from '@shared/season/season';
import { denarii, pointsHeading, runningTotals } from '@shared/season/standings';
import { useTokenColours } from '../../ui/token-colours';
import { useSeason } from './season-store';

Chart.register(CategoryScale, LinearScale, LineElement, PointElement, Tooltip);
Chart.defaults.font.family = FONTS.plain;

const MOST_LINES = 8;
const LABEL = { size: 12, room: 86, spacing: 15 };

const store = useSeason();
const colours = useTokenColours('surface', 'ink', 'ink-soft', 'line');

/** White on parchment, or black on walnut, is pulled towards the ink until it shows. */
function visible(colour: string): string {
  const { surface, ink } = colours.value;
  return (
    [0, 0.2, 0.35, 0.5]
      .map((amount) => mix(colour, ink, amount))
      .find((tried) => contrast(tried, surface) >= 2.2) ?? ink
  );
}

const data = computed((): ChartData<'line', number[], string> => {
  const rounds = currentRound(store.season);
  const totals = runningTotals(store.season, rounds);
  return {
    labels: ['Start', ...store.season.races.map((_, index) => String(index + 1))],
    datasets: store.table.slice(0, MOST_LINES).map(({ team }) => ({
      label: team.name,
      data: totals.get(team.id) ?? [],
      borderColor: visible(team.colour),
      backgroundColor: team.colour,
      borderWidth: 2.5,
      pointBorderWidth: 1.5,
      pointRadius: rounds > 30 ? 0 : 3.5,
    })),
  };
});

const options = computed((): ChartOptions<'line'> => {
  const axis = {
    ticks: { color: colours.value['ink-soft'], maxRotation: 0, maxTicksLimit: 22 },
    border: { display: false },
  };
  return {
    animation: false,
    maintainAspectRatio: false,
    layout: { padding: { right: LABEL.room, top: 6 } },
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: { ...axis, grid: { display: false } },
      y: {
        ...axis,
        reverse: store.season.lowPoint,
        grid: { color: colours.value.line },
        ticks: { ...axis.ticks, maxTicksLimit: 6 },
      },
    },
    plugins: {
      tooltip: {
        itemSort: (a, b) => (b.parsed.y ?? 0) - (a.parsed.y ?? 0),
        callbacks: {
          title: ([first]) => store.season.races[(first?.dataIndex ?? 0) - 1]?.name ?? 'At the start',
          label: ({ dataset, parsed }) => ` ${dataset.label}: ${denarii(parsed.y ?? 0)}`,
        },
      },
    },
  };
});

/** Each line is named at its end, so that it is not told by colour alone. */
const names: Plugin<'line'> = {
  id: 'names',
  afterDatasetsDraw(chart) {
    const { ctx } = chart;
    ctx.save();
    Object.assign(ctx, {
      font: `600 ${LABEL.size}px ${FONTS.plain}`,
      textBaseline: 'middle',
      fillStyle: colours.value.ink,
    });
    let above = -Infinity;
    chart.data.datasets.forEach(({ label = '' }, index, all) => {
      const end = chart.getDatasetMeta(index).data.at(-1);
      if (!end) return;
      const lowest = chart.chartArea.bottom - (all.length - 1 - index) * LABEL.spacing;
      above = Math.min(lowest, Math.max(end.y, above + LABEL.spacing));
      ctx.fillText(fitText(label, LABEL.size, LABEL.room - 10), end.x + 9, above);
    });
    ctx.restore();
  },
};
</script>

<template>
  <section class="card flex-column gap-8">
    <h2>
      {{ pointsHeading(store.season) }}, race by race{{
        store.table.length > MOST_LINES ? `: the top ${MOST_LINES}` : ''
      }}
    </h2>
    <div class="chart grow">
      <div class="fills-parent">
        <Line :data :options :plugins="[names]" aria-label="Chart of each team's total after each race" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.chart {
  position: relative;
  min-height: 220px;
}
</style>
