// What the program of a config gains from its tuned shapes, and which shapes are worth tuning next.

const MOST_SAVINGS = 20;
const MOST_TO_TUNE = 20;

/** @param {string} op @param {Shape[]} shapes @param {Row[]} rows of that operation */
function gainTile(op, shapes, rows) {
  const timed = rows.filter((row) => spentUs(row) !== null);
  const compared = timed.filter((row) => savedUs(row) !== null);
  const spent = (/** @type {Row[]} */ some) => sum(some.map((row) => spentUs(row) ?? 0));
  const [ours, saved] = [spent(compared), sum(compared.map((row) => savedUs(row) ?? 0))];
  const calls = [timed.flatMap((row) => row.shape ?? []), shapes].map((some) =>
    sum(some.map((one) => one.calls)),
  );
  const coverage =
    `${countText(timed.length)} of ${shapesText(shapes.length)} tuned, ` +
    `${countText(calls[0])} of ${countText(calls[1])} calls`;
  if (!timed.length) return tile("–", `${op}, not tuned`, { remarks: [coverage] });
  if (!compared.length)
    return tile(durationText(spent(timed)), `${op}, spent`, {
      remarks: ["No vendor time to compare with", coverage],
    });
  return tile(durationText(saved), `${op}, saved`, {
    tone: saved > 0 ? "good" : saved < 0 ? "bad" : "",
    remarks: [
      `${durationText(ours)} against ${baselineOf(rows)}'s ${durationText(ours + saved)}: ` +
        timesText(ratioOf(ours + saved, ours)),
      timed.length > compared.length &&
        `Shapes with no vendor time take another ${durationText(spent(timed) - ours)}`,
      coverage,
    ],
  });
}

/** @param {Shape[]} shapes @param {Row[]} rows @param {Model} model */
function drawGain(shapes, rows, model) {
  const all = rows.flatMap((row) => {
    const value = savedUs(row);
    return value === null
      ? []
      : [{ row, value, tint: operationColour(row.op, model), text: durationText(value) }];
  });
  // A large loss matters as much as a large saving.
  const bars = all
    .sort((x, y) => Math.abs(y.value) - Math.abs(x.value))
    .slice(0, MOST_SAVINGS)
    .sort((x, y) => y.value - x.value);
  const axis = {
    ticks: { maxRotation: 0, callback: (/** @type {number | string} */ us) => durationText(Number(us)) },
  };
  const rowsOf = new Map(byOperation(rows, model));
  put("gain-body", [
    html(
      "div",
      { class: "tiles" },
      byOperation(shapes, model).map(([op, group]) => gainTile(op, group, rowsOf.get(op) ?? [])),
    ),
    operationKey(bars, model),
    bars.length > 0 && namedBars(bars, "The time saved on each shape", axis, 0),
    all.length > bars.length &&
      note(`The ${MOST_SAVINGS} largest of ${countText(all.length)}. The table of entries has them all.`),
  ]);
}

/**
 * Why the tuner would measure a shape; null if it would keep the entry.
 * @param {Shape} shape
 * @param {Row} [row]
 */
function reasonToTune(shape, row) {
  if (!row) return "no entry";
  if (!shape.runsWinner) return "the stored winner would not run";
  if (row.search === "partial") return "the search was cut short";
  return row.warm === shape.warm ? null : `timed with a ${row.warm ? "warm" : "cold"} cache`;
}

/** @param {Shape[]} shapes @param {Row[]} rows @param {Model} model */
function drawToTune(shapes, rows, model) {
  const rowOfShape = new Map(rows.map((row) => [row.shape, row]));
  const whole = sum(model.shapes.map((shape) => shape.weight));
  const shareText = (/** @type {number} */ weight) =>
    weight < whole / 1000 ? "under 0.1%" : percentText(weight / whole, 1);
  const due = shapes
    .flatMap((shape) => {
      const reason = shape.calls > 0 && reasonToTune(shape, rowOfShape.get(shape));
      return reason ? [{ ...shape, reason }] : [];
    })
    .sort((x, y) => Number(x.runsWinner) - Number(y.runsWinner) || y.weight - x.weight);
  if (!due.length) return put("to-tune-body", [note("None of these shapes needs tuning.")]);

  const heading = (/** @type {string} */ title, width = "auto", isNumber = false) =>
    html("th", { class: isNumber && "number", style: `width:${width}` }, [title]);
  const headings = [
    heading("shape"),
    heading("op", "90px"),
    heading("calls", "120px", true),
    heading("estimated share", "130px", true),
    heading("why", "250px"),
  ];
  const lines = due
    .slice(0, MOST_TO_TUNE)
    .map(({ name, op, calls, weight, reason }) =>
      html("tr", {}, [
        html("td", {}, [clipped(name)]),
        html("td", {}, [clipped(op)]),
        html("td", { class: "number" }, [countText(calls)]),
        html("td", { class: "number" }, [shareText(weight)]),
        html("td", {}, [reason]),
      ]),
    );
  put("to-tune-body", [
    note(
      "Shapes that run no tuned winner come first. A share is of the time of all the config's calls. " +
        "It is estimated from each shape's bytes and arithmetic, and is not measured.",
    ),
    html("div", { class: "scroller" }, [
      html("table", {}, [html("thead", {}, [html("tr", {}, headings)]), html("tbody", {}, lines)]),
    ]),
    due.length > lines.length && note(`The first ${MOST_TO_TUNE} of ${countText(due.length)}.`),
    html("p", { class: "note" }, [
      "To tune them, run ",
      html("code", {}, ["autotune --config"]),
      " with this config on this GPU model, and with no budget to finish a search.",
    ]),
  ]);
}
