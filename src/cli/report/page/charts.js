// Sets up Chart.js for the page: its colours, log axes, named bars, tooltips and clicks.

/** @typedef {{row: Row, value: number, tint: string, text: string}} Bar */

/** A tooltip is drawn inside its canvas, and does not wrap. */
const TIP_LETTERS = 70;

/**
 * A canvas cannot read the style sheet's variables.
 * @param {string} name
 */
const themeColour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

/** @param {number} index */
const colour = (index) => themeColour(index >= 0 && index < 10 ? `c${index}` : "plain");

/** @param {string} op @param {Model} model */
const operationColour = (op, model) => colour(op === UNKNOWN ? -1 : model.ops.indexOf(op));

/**
 * Says which colour is which operation's, for all the charts of a section.
 * @param {Bar[]} bars
 * @param {Model} model
 */
const operationKey = (bars, model) =>
  html(
    "div",
    { class: "legend" },
    model.ops
      .filter((op) => bars.some((bar) => bar.row.op === op))
      .map((op) => html("span", {}, [html("i", { style: `background:${operationColour(op, model)}` }), op])),
  );

/** Frees every chart, and gives later ones the page's present colours. */
function resetCharts() {
  for (const instance of Object.values(Chart.instances)) instance.destroy();
  Object.assign(Chart.defaults, {
    animation: false,
    maintainAspectRatio: false,
    color: themeColour("faint"),
    borderColor: themeColour("rule"),
  });
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  Object.assign(Chart.defaults.plugins.legend, { position: "bottom", align: "start", onClick: null });
  Object.assign(Chart.defaults.plugins.legend.labels, {
    boxWidth: 12,
    filter: (/** @type {import("chart.js").LegendItem} */ item) => item.text !== undefined,
  });
}

/**
 * A chart that is as wide as the place where it is put.
 * @param {string} label
 * @param {number} height
 * @param {import("chart.js").ChartConfiguration<"bar" | "scatter", unknown[]>} configuration
 */
function chart(label, height, configuration) {
  const canvas = fill(document.createElement("canvas"), { role: "img", "aria-label": label }, []);
  const node = html("div", { class: "chart", style: `height:${height}px` }, [canvas]);
  new Chart(canvas, configuration);
  return node;
}

/**
 * Spans the values, widened by a factor at each end. Of the ticks at every digit it keeps the rounder ones.
 * @param {number[]} values
 * @param {number} margin
 * @param {(tick: number) => string} text
 */
function logAxis(values, margin, text) {
  const min = Math.max(values.reduce((x, y) => Math.min(x, y)) / margin, 1e-30);
  const max = Math.min(values.reduce((x, y) => Math.max(x, y)) * margin, 1e30);
  const round = max / min > 1000 ? /^1e/ : max / min > 10 ? /^[125]e/ : /^\de/;
  return {
    type: /** @type {const} */ ("logarithmic"),
    min,
    max,
    afterBuildTicks: (/** @type {import("chart.js").Scale} */ scale) => {
      scale.ticks = scale.ticks.filter(({ value }) => round.test(Number(plainText(value)).toExponential()));
    },
    ticks: { maxRotation: 0, callback: (/** @type {number | string} */ tick) => text(Number(tick)) },
  };
}

/** @param {Row} row */
function tipLines(row) {
  const figures = [
    `${usText(row.us)} µs`,
    row.before && `was ${usText(row.before.us)} µs`,
    row.speedUp !== null && `${timesText(row.speedUp)} ${baselineOf([row])}`,
    row.ofRoof !== null && `${percentText(row.ofRoof)} of its roof`,
    row.shape && `calls: ${countText(row.shape.calls)}`,
  ];
  return [figures.filter(Boolean).join(" · "), shortened(row.leaders[0].choice, TIP_LETTERS)];
}

/**
 * For data that carry a `row`: the tooltip describes it, and a click opens it in the table.
 * @param {"x" | "y"} [axis] along which bars follow one another; a bar then need not be hit exactly
 * @returns {import("chart.js").ChartOptions<"bar" | "scatter">}
 */
function rowInteraction(axis) {
  const rowAt = (/** @type {unknown} */ datum) => /** @type {{row: Row}} */ (datum).row;
  return {
    interaction: { mode: "nearest", axis: axis ?? "xy", intersect: !axis },
    onClick: (_, [hit], { data }) => {
      const row = hit && rowAt(data.datasets[hit.datasetIndex].data[hit.index]);
      if (row) table.reveal(row);
    },
    plugins: {
      legend: { display: !axis },
      tooltip: {
        displayColors: false,
        filter: ({ raw }, index) => index === 0 && rowAt(raw) !== undefined,
        callbacks: {
          title: (items) => items.map(({ raw }) => shortened(rowAt(raw).name, TIP_LETTERS)),
          label: ({ raw }) => tipLines(rowAt(raw)),
        },
      },
    },
  };
}

/** @param {number} count of horizontal bars */
const barsHeight = (count) => 22 * count + 34;

/**
 * The axes of horizontal bars: the chart's labels on the left, cut to a share of its width, and figures on the right.
 * @param {string[]} figures
 * @returns {import("chart.js").ChartOptions<"bar">["scales"]}
 */
function labelAxes(figures) {
  const grid = { display: false, drawBorder: false };
  const ticks = { autoSkip: false, color: themeColour("ink") };
  return {
    y: {
      stacked: true,
      grid,
      // Chart.js would give this axis a quarter of the width at most, and hide the labels' starts.
      afterFit(scale) {
        const { ctx, width } = scale.chart;
        ctx.font = `${Chart.defaults.font.size}px ${Chart.defaults.font.family}`;
        const widths = scale.ticks.map(({ label }) => ctx.measureText(String(label)).width);
        scale.width = Math.min(Math.max(...widths) + 16, width / 2);
      },
      ticks: {
        ...ticks,
        callback(index) {
          return shortened(
            this.getLabelForValue(Number(index)),
            Math.max(Math.floor(this.chart.width / 17), 8),
          );
        },
      },
    },
    figures: { type: "category", axis: "y", position: "right", offset: true, labels: figures, grid, ticks },
  };
}

/** @param {Bar[]} bars @param {number} base where each bar starts */
const barDataset = (bars, base) => ({
  data: bars.map((bar, index) => ({ ...bar, index })),
  backgroundColor: bars.map((bar) => bar.tint),
  base,
  minBarLength: 2,
});

/**
 * @param {Bar[]} bars
 * @param {string} label
 * @param {import("chart.js").ScaleOptions<"linear" | "logarithmic">} axis
 * @param {number} base
 */
const namedBars = (bars, label, axis, base) =>
  chart(label, barsHeight(bars.length), {
    type: "bar",
    data: { labels: bars.map((bar) => shortened(bar.row.name)), datasets: [barDataset(bars, base)] },
    options: {
      ...rowInteraction("y"),
      indexAxis: "y",
      parsing: { xAxisKey: "value", yAxisKey: "index" },
      scales: { x: axis, ...labelAxes(bars.map((bar) => bar.text)) },
    },
  });
