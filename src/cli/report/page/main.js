// Picks a GPU model, applies the filters, and has every section drawn.

/** @type {Facts} */
const facts = JSON.parse(byId("facts").textContent ?? "");
const comparing = facts.earlier !== null;
const hasConfig = facts.config !== null;
const table = new Table([...(comparing ? CHANGE_COLUMNS : []), ...(hasConfig ? GAIN_COLUMNS : [])]);

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));
const CONTROLS = ["search", "op", "family", "only"];

/** @type {Map<string, (row: Row) => boolean>} */
const KINDS = new Map([
  ["faster than the vendor", (row) => row.speedUp !== null && row.speedUp > TIE],
  ["not faster than the vendor", (row) => row.speedUp !== null && row.speedUp <= TIE],
  ["no vendor time", (row) => row.speedUp === null],
  ["fresh", (row) => row.state === "fresh"],
  ["stale", (row) => Boolean(row.stale)],
  ["invalid or unreadable", (row) => row.state === "invalid" || row.state === "unreadable"],
]);
if (comparing) {
  for (const verdict of ["faster", "slower"])
    KINDS.set(`got ${verdict}`, (row) => row.change?.verdict === verdict);
  for (const verdict of ["added", "removed", "not comparable"])
    KINDS.set(verdict, (row) => row.change?.verdict === verdict);
}

let model = modelOf([]);

/** A shape with no row has no winner or state, so it passes only the filters that need neither. */
function filtered() {
  const [search, op, family, only] = CONTROLS.map((id) => control(id).value);
  const words = search.toLowerCase().split(/\s+/);
  const matches = (/** @type {{op: string}} */ item, /** @type {string} */ text) =>
    (!op || item.op === op) && words.every((word) => text.includes(word));
  const isOfKind = KINDS.get(only) ?? (() => true);
  const rows = model.rows.filter(
    (row) => matches(row, row.searchText) && (!family || row.family === family) && isOfKind(row),
  );
  const shown = new Set(rows.map((row) => row.shape));
  const shapes = model.shapes.filter(
    (shape) =>
      shown.has(shape) ||
      (!family && !only && matches(shape, `${shape.name}\n${shape.problem}`.toLowerCase())),
  );
  return { rows, shapes };
}

/**
 * An operation that no vendor offers is judged by its roofs.
 * @param {string} op
 * @param {Row[]} rows
 */
function headline(op, rows) {
  const speedUps = rows.flatMap((row) => row.speedUp ?? []);
  if (speedUps.length) {
    const wins = speedUps.filter((speedUp) => speedUp > TIE).length;
    return tile(timesText(geometricMean(speedUps)), `${op}, over ${baselineOf(rows)}`, {
      remarks: [
        `Geometric mean of ${entriesText(speedUps.length)}; ${countText(wins)} ahead by over ${percentText(TIE - 1)}`,
      ],
    });
  }
  const shares = rows.flatMap((row) => row.ofRoof ?? []);
  return (
    shares.length > 0 &&
    tile(percentText(geometricMean(shares)), `${op}, of its roof`, {
      remarks: [`Geometric mean of ${entriesText(shares.length)}; no vendor time`],
    })
  );
}

/** @param {Row[]} rows */
function drawSummary(rows) {
  const count = (/** @type {string} */ kind) => rows.filter((row) => KINDS.get(kind)?.(row)).length;
  const [stale, invalid] = [count("stale"), count("invalid or unreadable")];
  put("summary", [
    ...byOperation(rows, model).map(([op, group]) => headline(op, group)),
    tile(countText(rows.length), rows.length === 1 ? "entry" : "entries", {
      remarks: [
        stale > 0 && toned("stale", `${countText(stale)} stale`),
        invalid > 0 && toned("invalid", `${countText(invalid)} invalid or unreadable`),
      ],
    }),
  ]);
}

/** @param {{rows: Row[], shapes: Shape[]}} shown */
function drawCharts({ rows, shapes }) {
  const present = rows.filter((row) => !row.removed);
  resetCharts();
  byId("changes").hidden = !comparing;
  for (const id of ["gain", "to-tune"]) byId(id).hidden = !hasConfig;
  for (const id of ["speed-ups", "roofline", "families"]) byId(id).hidden = present.length === 0;
  drawSummary(present);
  if (hasConfig) drawGain(shapes, present, model);
  if (hasConfig) drawToTune(shapes, present, model);
  if (comparing) drawChanges(rows);
  drawSpeedUps(present, model);
  drawRoofline(present, model);
  drawFamilies(present, model);
}

function draw() {
  const shown = filtered();
  put("count", [`${countText(shown.rows.length)} of ${countText(model.rows.length)} shown`]);
  table.show(shown.rows);
  drawCharts(shown);
}

/**
 * Keeps what was picked if it is still on offer.
 * @param {string} id
 * @param {string} all
 * @param {string[]} values
 */
function offer(id, all, values) {
  const picked = control(id).value;
  put(id, [new Option(all, ""), ...values.map((value) => new Option(value, value, false, value === picked))]);
}

function stalenessNote() {
  const checked = distinct(model.rows.flatMap((row) => row.here ?? []).map(([name]) => name));
  if (!checked.length) return "";
  const unchecked = checked.includes("driver")
    ? ""
    : " It had no GPU, so a change of driver or host does not show.";
  return ` Staleness is judged on the machine that wrote this page, by: ${checked.join(", ")}.${unchecked}`;
}

function changesNote() {
  const isIn = (/** @type {string} */ verdict) => model.rows.some((row) => row.change?.verdict !== verdict);
  if (model.rows.length && !(isIn("added") && isIn("removed"))) {
    return (
      `Only the ${isIn("added") ? "old" : "new"} database has entries for this GPU model, ` +
      "and models are never compared with each other."
    );
  }
  const { device, host } = facts.leastNoise;
  return (
    `Entries are paired by problem. The noise is both spreads plus ${percentText(device)}, ` +
    `or ${percentText(host)} with an operand outside device memory.`
  );
}

/** @param {number} index */
function pickModel(index) {
  const { name, arch, sms, entries, shapes } = facts.models[index];
  model = modelOf(entries, hasConfig ? shapes : undefined);
  document.title = `${shortened(name)} · shapetune report`;
  put("model", [shortened(name)]);
  put("source", [
    `sm_${arch}, ${sms} SMs · from ${facts.database}`,
    comparing && `, against ${facts.earlier}`,
    hasConfig && ` · for the ${shapesText(shapes.length)} of ${facts.config}`,
  ]);
  put("changes-note", [changesNote()]);
  put("entries-note", ["Click a heading to sort, or a row for its runners-up.", stalenessNote()]);
  [...byId("models").children].forEach((button, at) =>
    button.setAttribute("aria-pressed", String(at === index)),
  );
  offer("op", "All operations", model.ops);
  offer("family", "All families", distinct(model.rows.map((row) => row.family)).sort());
  draw();
}

offer("only", "All entries", [...KINDS.keys()]);
put(
  "models",
  facts.models.map(({ name }, index) => html("button", { click: () => pickModel(index) }, [clipped(name)])),
);
byId("models").hidden = facts.models.length < 2;
for (const id of CONTROLS) byId(id).addEventListener("input", draw);
byId("clear").addEventListener("click", () => {
  for (const id of CONTROLS) control(id).value = "";
  draw();
});
// A canvas keeps the colours that it was drawn in.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawCharts(filtered()));

if (facts.models.length) pickModel(0);
else put("model", ["There is no database to show"]);
