// Picks a GPU model, applies the filters, and has every section drawn.

/** @type {Facts} */
const facts = JSON.parse(byId("facts").textContent ?? "");
const comparing = facts.earlier !== null;
const table = new Table(comparing);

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
let drawnWidth = 0;

function filteredRows() {
  const [search, op, family, only] = CONTROLS.map((id) => control(id).value);
  const words = search.toLowerCase().split(/\s+/);
  const isOfKind = KINDS.get(only) ?? (() => true);
  return model.rows.filter(
    (row) =>
      (!op || row.op === op) &&
      (!family || row.family === family) &&
      isOfKind(row) &&
      words.every((word) => row.searchText.includes(word)),
  );
}

/** @param {Row[]} rows */
function drawSummary(rows) {
  const count = (/** @type {string} */ kind) => rows.filter((row) => KINDS.get(kind)?.(row)).length;
  const speedUps = rows.flatMap((row) => row.speedUp ?? []);
  const [stale, invalid] = [count("stale"), count("invalid or unreadable")];
  put("summary", [
    tile(countText(rows.length), rows.length === 1 ? "entry" : "entries"),
    tile(timesText(geometricMean(speedUps)), "the vendor, geometric mean"),
    tile(
      countText(count("faster than the vendor")),
      `of ${countText(speedUps.length)} beat it by over ${percentText(TIE - 1)}`,
    ),
    tile(countText(stale), "stale", stale ? "warn" : ""),
    invalid > 0 && tile(countText(invalid), "invalid or unreadable", "bad"),
  ]);
}

/** @param {Row[]} rows */
function drawCharts(rows) {
  const present = rows.filter((row) => !row.removed);
  byId("changes").hidden = !comparing;
  for (const id of ["speed-ups", "roofline", "families"]) byId(id).hidden = present.length === 0;
  drawnWidth = byId("entries-note").clientWidth;
  drawSummary(present);
  if (comparing) drawChanges(rows, drawnWidth);
  drawSpeedUps(present, model, drawnWidth);
  drawRoofline(present, model, drawnWidth);
  drawFamilies(present, model);
}

function draw() {
  const rows = filteredRows();
  put("count", [`${countText(rows.length)} of ${countText(model.rows.length)} shown`]);
  table.show(rows);
  drawCharts(rows);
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
  const { name, arch, sms, entries } = facts.models[index];
  model = modelOf(entries);
  document.title = `${shortened(name)} · shapetune report`;
  put("model", [shortened(name)]);
  put("source", [
    `sm_${arch}, ${sms} SMs · from ${facts.database}`,
    comparing && `, against ${facts.earlier}`,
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
addEventListener("pointermove", moveTip);
addEventListener("scroll", () => (byId("tip").hidden = true));
addEventListener("click", (event) => {
  const row = rowUnder(event);
  if (row) table.reveal(row);
});
addEventListener(
  "resize",
  () => drawnWidth !== byId("entries-note").clientWidth && drawCharts(filteredRows()),
);

if (facts.models.length) pickModel(0);
else put("model", ["There is no database to show"]);
