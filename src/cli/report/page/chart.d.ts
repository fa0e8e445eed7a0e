// Tells the type checker of the global that Chart.js defines.
declare const Chart: typeof import("chart.js").Chart;
