// Charts of one ratio for each shape: the speed-up over the vendor, and the change since an earlier database.

/** Up to this many bars each get a name. More are drawn thin, and only those at the ends are named. */
const MOST_NAMED = 40;
const NAMED_AT_AN_END = 8;

/** @param {Bar[]} bars @param {string} label @param {ReturnType<typeof logAxis>} axis */
const thinBars = (bars, label, axis) =>
  chart(label, 260, {
    type: "bar",
    data: {
      labels: bars.map((_, index) => index),
      datasets: [
        { ...barDataset(bars, 1), barPercentage: bars.length > 300 ? 1 : 0.8, categoryPercentage: 1 },
      ],
    },
    options: {
      ...rowInteraction("x"),
      parsing: { xAxisKey: "index", yAxisKey: "value" },
      scales: { x: { display: false }, y: axis },
    },
  });

/**
 * Bars that grow either way from 1, the highest first.
 * @param {Bar[]} unsorted
 * @param {string} label
 * @param {[string, string]} ends
 */
function ratioChart(unsorted, label, ends) {
  if (!unsorted.length) return [];
  const bars = [...unsorted].sort((x, y) => y.value - x.value);
  const axis = logAxis([1, ...bars.map((bar) => bar.value)], 1.1, (ratio) => `${plainText(ratio)}×`);
  if (bars.length <= MOST_NAMED) return [namedBars(bars, label, axis, 1)];
  return [
    thinBars(bars, label, axis),
    html("div", { class: "columns" }, [
      panel(ends[0], [namedBars(bars.slice(0, NAMED_AT_AN_END), ends[0], axis, 1)]),
      panel(ends[1], [namedBars(bars.slice(-NAMED_AT_AN_END).reverse(), ends[1], axis, 1)]),
    ]),
    note(
      `One bar for each of ${entriesText(bars.length)}. Point at one to see which, ` +
        `or filter down to ${MOST_NAMED} to have them all named.`,
    ),
  ];
}

/** @param {Row[]} rows @param {Model} model */
function drawSpeedUps(rows, model) {
  const bars = rows.flatMap((row) =>
    row.speedUp === null
      ? []
      : [{ row, value: row.speedUp, tint: operationColour(row.op, model), text: timesText(row.speedUp) }],
  );
  const without = byOperation(
    rows.filter((row) => row.speedUp === null),
    model,
  );
  const counts = without.map(([op, group]) => `${countText(group.length)} ${op}`);
  put("speed-ups-body", [
    operationKey(bars, model),
    ...ratioChart(bars, "Each shape's speed-up over the vendor", ["Highest", "Lowest"]),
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
      html("button", { class: "line", click: () => table.reveal(row) }, [
        clipped(row.name),
        clipped(row.leaders[0].choice, "code"),
        html("span", { class: "number" }, [`${usText(row.us)} µs`]),
      ]),
    );
  const more = rows.length - lines.length;
  return (
    rows.length > 0 &&
    panel(heading, [...lines, more > 0 && note(`and ${countText(more)} more in the table`)])
  );
}

/** @param {Row[]} rows the removed ones too */
function drawChanges(rows) {
  const those = (/** @type {string} */ verdict) => rows.filter((row) => row.change?.verdict === verdict);
  const tileOf = (/** @type {string} */ verdict, caption = verdict, tone = "") =>
    tile(countText(those(verdict).length), caption, { tone: those(verdict).length ? tone : "" });
  const bars = [...those("faster"), ...those("slower")].map((row) => {
    const ratio = row.change?.ratio ?? 1;
    return { row, value: 1 / ratio, tint: themeColour(ratio < 1 ? "good" : "bad"), text: gapText(ratio) };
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
    ...ratioChart(bars, "The shapes that got faster or slower", ["Best changes", "Worst changes"]),
    html("div", { class: "columns" }, [
      namesPanel("Added", those("added")),
      namesPanel("Removed", those("removed")),
      namesPanel("Not comparable: another cache state, or no time", those("not comparable")),
    ]),
  ]);
}
