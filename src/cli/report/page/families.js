// Which family wins where: for each operation, the winners' shares along a key that the reader picks.

/** Neither can be a problem's key, which has no space. */
const BY_BYTES = "bytes moved";
const BY_GROUP = "name group";
const MOST_CLASSES = 12;

/** The key picked for each operation. */
const splitKeys = new Map([
  ["gemm", "m"],
  ["pairwise", "k"],
  ["copy", "width_bytes"],
  ["custom", "kernel"],
]);

/** Undefined where the problem leaves the key at its default. @param {Row} row @param {string} key */
function splitValue(row, key) {
  if (key === BY_BYTES) return row.work ? row.work.device + row.work.upload + row.work.download : undefined;
  if (key === BY_GROUP)
    return row.name.includes("/") ? row.name.slice(0, row.name.indexOf("/") + 1) : "other";
  return row.fields.find(([name]) => name === key)?.[1];
}

/**
 * Sizes fall into ranges, as narrow as MOST_CLASSES allows.
 * @param {Row[]} rows
 * @param {string} key
 * @returns {[string, Row[]][]}
 */
function sizeClasses(rows, key) {
  const sizeOf = (/** @type {Row} */ row) => Number(splitValue(row, key));
  const text = (/** @type {number} */ size) =>
    key === BY_BYTES || size >= 1e5
      ? prefixedText(size, key === BY_BYTES ? "B" : "").trim()
      : countText(size);
  let classes = grouped(rows, sizeOf);
  for (let bits = 1; classes.length > MOST_CLASSES; ++bits) {
    classes = grouped(rows, (row) => Math.ceil(Math.log2(Math.max(sizeOf(row), 1)) / bits));
  }
  return classes
    .sort((x, y) => x[0] - y[0])
    .map(([, group]) => {
      const sizes = group.map(sizeOf).sort((x, y) => x - y);
      return [distinct([sizes[0], sizes[sizes.length - 1]].map(text)).join(" – "), group];
    });
}

/** @param {Row[]} rows @param {string} key @returns {[string, Row[]][]} */
function classesOf(rows, key) {
  const isSize = (/** @type {Row} */ row) => typeof splitValue(row, key) === "number";
  const words = grouped(
    rows.filter((row) => !isSize(row)),
    (row) => String(splitValue(row, key) ?? "default"),
  );
  if (words.length > MOST_CLASSES)
    words.push(["the rest", words.splice(MOST_CLASSES - 1).flatMap(([, group]) => group)]);
  return [...words, ...sizeClasses(rows.filter(isSize), key)];
}

/** @param {string} op @param {Row[]} rows @param {Model} model */
function familyPanel(op, rows, model) {
  // Colours and keys come from all the model's entries, so that a filter does not change them.
  const all = model.rows.filter((row) => row.op === op);
  const families = grouped(all, (row) => row.family).map(([family]) => family);
  const tintOf = (/** @type {string} */ family) => colour(family === UNKNOWN ? -1 : families.indexOf(family));
  const keys = [
    BY_BYTES,
    BY_GROUP,
    ...distinct(all.flatMap((row) => row.fields.map(([name]) => name))).filter((name) => name !== "op"),
  ];
  const key = keys.find((name) => name === splitKeys.get(op)) ?? BY_BYTES;

  const winsOf = (/** @type {Row[]} */ group) =>
    grouped(group, (row) => row.family).sort((x, y) => families.indexOf(x[0]) - families.indexOf(y[0]));
  const bars = classesOf(rows, key).map(([label, group]) => {
    const shares = winsOf(group).map(([family, wins]) =>
      html("span", {
        class: "share",
        title: `${family}: ${wins.length}`,
        style: `flex:${wins.length};background:${tintOf(family)}`,
      }),
    );
    return html("div", { class: "bar" }, [
      clipped(label),
      html("span", { class: "track" }, shares),
      html("span", { class: "number note" }, [countText(group.length)]),
    ]);
  });

  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    splitKeys.set(op, target.value);
    const redrawn = familyPanel(op, rows, model);
    node.replaceWith(redrawn);
    redrawn.querySelector("select")?.focus();
  };
  const picker = html(
    "select",
    { "aria-label": `Split ${op} by`, change },
    keys.map((name) => new Option(shortened(name), name, false, name === key)),
  );
  const node = panel(`${op} by`, [
    ...bars,
    legend(winsOf(rows).map(([family, wins]) => [`${family} ${countText(wins.length)}`, tintOf(family)])),
  ]);
  node.firstElementChild?.append(picker);
  return node;
}

/** @param {Row[]} rows @param {Model} model */
function drawFamilies(rows, model) {
  const byOp = new Map(grouped(rows, (row) => row.op));
  const ops = model.ops.filter((op) => op !== UNKNOWN && byOp.has(op));
  put(
    "families-body",
    ops.map((op) => familyPanel(op, byOp.get(op) ?? [], model)),
  );
}
