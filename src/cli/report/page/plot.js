// What the charts share: log scales, axes, colours, legends, and the tip that follows the pointer.

/** @typedef {{low: number, high: number}} Interval */

/** Ways to divide a decade, the finest first. */
const DECADE_STEPS = [
  [1, 1.1, 1.2, 1.3, 1.5, 2, 3, 4, 5, 6, 7, 8, 9],
  [1, 1.2, 1.5, 2, 3, 4, 5, 6, 8],
  [1, 1.5, 2, 3, 5, 7],
  [1, 2, 5],
  [1, 3],
];

/** @param {number} index */
const colour = (index) => (index >= 0 && index < 10 ? `var(--c${index})` : "var(--plain)");

/** @param {[label: string, colour: string][]} items */
const legend = (items) =>
  html(
    "div",
    { class: "legend" },
    items.map(([label, tint]) => html("span", {}, [html("i", { style: `background:${tint}` }), label])),
  );

/** The values' range, widened by a factor at each end. @param {number[]} values @returns {Interval} */
const rangeOf = (values, margin = 1) => ({
  low: Math.max(values.reduce((x, y) => Math.min(x, y)) / margin, 1e-30),
  high: Math.min(values.reduce((x, y) => Math.max(x, y)) * margin, 1e30),
});

/** @param {Interval} range @param {number} from @param {number} to @returns {(value: number) => number} */
function logScale({ low, high }, from, to) {
  const span = Math.log(high / low) || 1;
  return (value) => from + (to - from) * Math.min(Math.max(Math.log(value / low) / span, 0), 1);
}

/**
 * The finest round values in a range that lie `least` apart, as a share of it.
 * @param {Interval} range
 * @param {number} least
 */
function ticksOf({ low, high }, least) {
  const decades = least * Math.log10(high / low);
  const fits = (/** @type {number[]} */ steps) =>
    steps.every((step, i) => Math.log10((steps[i + 1] ?? 10) / step) >= decades);
  const steps = DECADE_STEPS.find(fits) ?? [1];
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); ++power) {
    if (power % Math.max(Math.ceil(decades), 1) === 0)
      ticks.push(...steps.map((step) => Number(`${step}e${power}`)));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

/** @typedef {Interval & {text: (tick: number) => string, title?: string}} Axis */

/**
 * A drawing with log axes and their grid. With no `across`, the caller places things from `left` to `right`.
 * @param {{label: string, width: number, height: number, up: Axis, across?: Axis}} options
 */
function frame({ label, width, height, up, across }) {
  const [left, right, top, bottom] = [across ? 78 : 44, width - 12, 8, height - (across ? 38 : 8)];
  const y = logScale(up, bottom, top);
  const x = logScale(across ?? up, left, right);
  const node = svg("svg", { width, height, role: "img", "aria-label": label });
  for (const tick of ticksOf(up, 24 / (bottom - top))) {
    node.append(
      svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, [up.text(tick)]),
    );
  }
  if (across) {
    for (const tick of ticksOf(across, 48 / Math.max(right - left, 96))) {
      node.append(
        svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
        svg("text", { x: Math.min(x(tick), width - 20), y: bottom + 15, "text-anchor": "middle" }, [
          across.text(tick),
        ]),
      );
    }
    node.append(
      svg("text", { x: (left + right) / 2, y: height - 4, "text-anchor": "middle" }, [across.title]),
    );
  }
  return { node, x, y, left, right };
}

/** The row that each drawn mark stands for. @type {WeakMap<EventTarget, Row>} */
const rowOfMark = new WeakMap();

/** @template {Element} T @param {Row} row @param {T} node */
function mark(row, node) {
  node.classList.add("mark");
  rowOfMark.set(node, row);
  return node;
}

/** @param {Event} event */
function rowUnder(event) {
  const node = event.target instanceof Element ? event.target.closest(".mark") : null;
  return node ? rowOfMark.get(node) : undefined;
}

/** @param {PointerEvent} event */
function moveTip(event) {
  const tip = byId("tip");
  const row = rowUnder(event);
  tip.hidden = !row;
  if (!row) return;
  const figures = [
    `${usText(row.us)} µs`,
    row.before && `was ${usText(row.before.us)} µs`,
    row.speedUp !== null && `${timesText(row.speedUp)} the vendor`,
    row.ofRoof !== null && `${percentText(row.ofRoof)} of its roof`,
  ];
  put("tip", [
    clipped(row.name, "strong"),
    figures.filter(Boolean).join(" · "),
    clipped(row.leaders[0].choice, "code"),
  ]);
  const below = event.clientY + 16;
  tip.style.left = `${Math.max(Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 24), 0)}px`;
  tip.style.top = `${below + tip.offsetHeight < innerHeight ? below : event.clientY - tip.offsetHeight - 10}px`;
}
