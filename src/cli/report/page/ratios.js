// Charts of one ratio for each shape: the speed-up over the vendor, and the change since an earlier database.

/** @typedef {{row: Row, ratio: number, tint: string, text: string}} Bar */

/** Up to this many bars each get a name. More are drawn thin, and only those at the ends are named. */
const MOST_NAMED = 40;
const NAMED_AT_AN_END = 8;

/** Bars that grow either way from 1. @param {Bar[]} bars @param {Interval} range */
function namedBars(bars, range) {
  const x = logScale(range, 0, 100);
  return bars.map(({ row, ratio, tint, text }) => {
    const span = `left:${Math.min(x(1), x(ratio))}%;width:${Math.abs(x(ratio) - x(1))}%;background:${tint}`;
    const track = html("span", { class: "track" }, [
      html("span", { class: "par", style: `left:${x(1)}%` }),
      html("span", { class: "span", style: span }),
    ]);
    return mark(
      row,
      html("button", { class: "bar" }, [clipped(row.name), track, html("span", { class: "number" }, [text])]),
    );
  });
}

/** @param {Bar[]} bars @param {string} label @param {number} width */
function thinBars(bars, label, width) {
  const up = {
    ...rangeOf([1, ...bars.map((bar) => bar.ratio)], 1.1),
    text: (/** @type {number} */ tick) => `${tick}×`,
  };
  const { node, y, left, right } = frame({ label, width, height: 240, up });
  const step = (right - left) / bars.length;
  bars.forEach(({ row, ratio, tint }, index) => {
    const height = Math.max(Math.abs(y(ratio) - y(1)), 2);
    const place = {
      x: left + index * step,
      y: ratio < 1 ? y(1) : y(1) - height,
      width: step > 4 ? step - 1 : step,
      height,
    };
    node.append(mark(row, svg("rect", { ...place, style: `fill:${tint}`, "shape-rendering": "crispEdges" })));
  });
  node.append(
    svg("line", { class: "par", x1: left, x2: right, y1: y(1), y2: y(1), "pointer-events": "none" }),
  );
  return node;
}

/**
 * The highest ratio first.
 * @param {Bar[]} unsorted
 * @param {string} label
 * @param {[string, string]} ends
 * @param {number} width
 */
function ratioChart(unsorted, label, ends, width) {
  if (!unsorted.length) return [];
  const bars = [...unsorted].sort((x, y) => y.ratio - x.ratio);
  const range = rangeOf([1, ...bars.map((bar) => bar.ratio)]);
  if (bars.length <= MOST_NAMED) return [html("div", { class: "panel" }, namedBars(bars, range))];
  return [
    thinBars(bars, label, width),
    html("div", { class: "columns" }, [
      panel(ends[0], namedBars(bars.slice(0, NAMED_AT_AN_END), range)),
      panel(ends[1], namedBars(bars.slice(-NAMED_AT_AN_END).reverse(), range)),
    ]),
    note(
      `One bar for each of ${entriesText(bars.length)}. Point at one to see which, ` +
        `or filter down to ${MOST_NAMED} to have them all named.`,
    ),
  ];
}

/** @param {Row[]} rows @param {Model} model @param {number} width */
function drawSpeedUps(rows, model, width) {
  const tintOf = (/** @type {string} */ op) => colour(op === UNKNOWN ? -1 : model.ops.indexOf(op));
  const bars = rows.flatMap((row) =>
    row.speedUp === null
      ? []
      : [{ row, ratio: row.speedUp, tint: tintOf(row.op), text: timesText(row.speedUp) }],
  );
  const without = grouped(
    rows.filter((row) => row.speedUp === null),
    (row) => row.op,
  );
  const counts = without.map(([op, group]) => `${countText(group.length)} ${op}`);
  put("speed-ups-body", [
    legend(
      grouped(bars, (bar) => bar.row.op).map(([op, group]) => [
        `${op}: ${timesText(geometricMean(group.map((bar) => bar.ratio)))} over ${entriesText(group.length)}`,
        tintOf(op),
      ]),
    ),
    ...ratioChart(bars, "Each shape's speed-up over the vendor", ["Highest", "Lowest"], width),
    without.length > 0 &&
      note(
        `No vendor time to compare with: ${counts.join(", ")}. The roofline and the table show how those do.`,
      ),
  ]);
}

/** @param {string} heading @param {Row[]} rows */
function namesPanel(heading, rows) {
  const lines = rows
    .slice(0, NAMED_AT_AN_END)
    .map((row) =>
      mark(
        row,
        html("button", { class: "bar" }, [
          clipped(row.name),
          clipped(row.leaders[0].choice, "code"),
          html("span", { class: "number" }, [`${usText(row.us)} µs`]),
        ]),
      ),
    );
  const more = rows.length - lines.length;
  return (
    rows.length > 0 &&
    panel(heading, [...lines, more > 0 && note(`and ${countText(more)} more in the table`)])
  );
}

/** @param {Row[]} rows the removed ones too @param {number} width */
function drawChanges(rows, width) {
  const those = (/** @type {string} */ verdict) => rows.filter((row) => row.change?.verdict === verdict);
  const tileOf = (/** @type {string} */ verdict, caption = verdict, tone = "") =>
    tile(countText(those(verdict).length), caption, those(verdict).length ? tone : "");
  const bars = [...those("faster"), ...those("slower")].map((row) => {
    const ratio = row.change?.ratio ?? 1;
    return { row, ratio: 1 / ratio, tint: ratio < 1 ? "var(--good)" : "var(--bad)", text: gapText(ratio) };
  });
  put("changes-body", [
    html("div", { class: "tiles" }, [
      tileOf("faster", "faster", "good"),
      tileOf("slower", "slower", "bad"),
      tileOf("same", "within the noise"),
      tileOf("added"),
      tileOf("removed"),
    ]),
    bars.length > 0 &&
      note("A bar is the old time over the new, so faster is above 1. A percentage is the change in time."),
    ...ratioChart(bars, "The shapes that got faster or slower", ["Best changes", "Worst changes"], width),
    html("div", { class: "columns" }, [
      namesPanel("Added", those("added")),
      namesPanel("Removed", those("removed")),
      namesPanel("Not comparable: another cache state, or no time", those("not comparable")),
    ]),
  ]);
}
