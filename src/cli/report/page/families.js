// Which family wins where: for each operation, the winners' shares along a key that the reader picks.

/** Neither can be a problem's key, which has no space. */
const BY_BYTES = "bytes moved";
const BY_GROUP = "name group";
const MOST_CLASSES = 12;

/**
 * The key that the reader picked for an operation.
 * @type {Map<string, string>}
 */
const splitKeys = new Map();

/**
 * Undefined where the problem leaves the key at its default.
 * @param {Row} row
 * @param {string} key
 */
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

/**
 * The first size that every entry has and that varies.
 * @param {Row[]} rows
 * @param {string[]} keys
 */
function defaultKey(rows, keys) {
  const isTelling = (/** @type {string} */ key) => {
    const values = rows.map((row) => splitValue(row, key));
    return values.every((value) => typeof value === "number") && distinct(values).length > 1;
  };
  return keys.find(isTelling) ?? keys[0];
}

/** @param {Row[]} rows @param {string} key @param {string[]} families in the order of their colours */
function sharesChart(rows, key, families) {
  const classes = classesOf(rows, key);
  const datasets = families.flatMap((family, index) => {
    const wins = classes.map(([, group]) => group.filter((row) => row.family === family).length);
    if (sum(wins) === 0) return [];
    const data = wins.map((count, at) => count / classes[at][1].length);
    const backgroundColor = colour(family === UNKNOWN ? -1 : index);
    return [{ label: `${shortened(family, 40)} ${countText(sum(wins))}`, data, backgroundColor }];
  });
  return chart(`The winners' shares by ${shortened(key)}`, barsHeight(classes.length) + 48, {
    type: "bar",
    data: { labels: classes.map(([label]) => label), datasets },
    options: {
      indexAxis: "y",
      scales: {
        x: { stacked: true, max: 1, ticks: { callback: (share) => percentText(Number(share)) } },
        ...labelAxes(classes.map(([, group]) => countText(group.length))),
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: ([{ label }]) => shortened(label, TIP_LETTERS),
            label: ({ dataset, parsed }) => `${dataset.label}: ${percentText(parsed.x)} here`,
          },
        },
      },
    },
  });
}

/** @param {string} op @param {Row[]} rows @param {Model} model */
function familyPanel(op, rows, model) {
  // Colours and keys come from all the model's entries, so that a filter does not change them.
  const all = model.rows.filter((row) => row.op === op);
  const families = grouped(all, (row) => row.family).map(([family]) => family);
  const fields = distinct(all.flatMap((row) => row.fields.map(([name]) => name)));
  const keys = [...fields.filter((name) => name !== "op"), BY_BYTES, BY_GROUP];
  const key = keys.find((name) => name === splitKeys.get(op)) ?? defaultKey(all, keys);

  let shares = sharesChart(rows, key, families);
  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    splitKeys.set(op, target.value);
    const redrawn = sharesChart(rows, target.value, families);
    Chart.getChart(shares.querySelector("canvas") ?? "")?.destroy();
    shares.replaceWith(redrawn);
    shares = redrawn;
  };
  const picker = html(
    "select",
    { "aria-label": `Split ${op} by`, change },
    keys.map((name) => new Option(shortened(name), name, false, name === key)),
  );
  const node = panel(`${op} by`, [shares]);
  node.firstElementChild?.append(picker);
  return node;
}

/** @param {Row[]} rows @param {Model} model */
function drawFamilies(rows, model) {
  put(
    "families-body",
    byOperation(rows, model).map(([op, group]) => op !== UNKNOWN && familyPanel(op, group, model)),
  );
}
