// The roofline, in two panels, since a copy has no arithmetic and a transfer's roof is the bus.

/** @typedef {{row: Row, resource: string, x: number, y: number}} Point */

/** @param {Row} row @returns {Point | null} */
function arithmeticPoint(row) {
  const rate = row.work && row.rates.get(row.work.unit);
  if (!row.work || !rate || !row.work.device || row.work.upload || row.work.download) return null;
  return { row, resource: row.work.unit, x: row.work.flops / row.work.device, y: rate };
}

/** On the bus's busier direction if it uses the bus at all. @param {Row} row @returns {Point | null} */
function trafficPoint(row) {
  const paths = demandsOf(row).filter(([resource]) => PATHS.includes(resource) && row.rates.has(resource));
  const offDevice = paths.filter(([resource]) => resource !== MEMORY).sort((x, y) => y[1] - x[1]);
  const path = offDevice[0] ?? paths[0];
  return path ? { row, resource: path[0], x: path[1], y: row.rates.get(path[0]) ?? 0 } : null;
}

/**
 * @param {Point[]} points
 * @param {Map<string, number>} roofs
 * @param {object} options
 * @param {string} options.title
 * @param {string[]} options.resources in the order of their colours
 * @param {string} options.unit of a rate
 * @param {Omit<Axis, keyof Interval>} options.across
 * @param {number} options.width
 * @param {number} [options.slope] the memory rate, for a roof that rises before it is flat
 */
function roofPanel(points, roofs, { title, resources, unit, across, width, slope }) {
  const used = resources.filter((resource) => points.some((point) => point.resource === resource));
  const roofOf = (/** @type {string} */ resource) => roofs.get(resource) ?? 0;
  const tintOf = (/** @type {string} */ resource) => colour(resources.indexOf(resource));
  const ridges = slope ? used.map((resource) => roofOf(resource) / slope) : [];
  const xs = rangeOf([...points.map((point) => point.x), ...ridges], 1.8);
  const ys = rangeOf([...points.map((point) => point.y), ...used.map(roofOf)], 1.6);
  const up = { ...ys, text: (/** @type {number} */ tick) => prefixedText(tick, unit) };
  const { node, x, y, left, right } = frame({
    label: title,
    width,
    height: 380,
    up,
    across: { ...xs, ...across },
  });

  const roofLine = (/** @type {number[]} */ [x1, y1, x2, y2], /** @type {string} */ tint) =>
    node.append(svg("line", { class: "roof", x1, y1, x2, y2, style: `stroke:${tint}` }));
  if (slope) {
    const [start, end] = [Math.max(xs.low, ys.low / slope), Math.max(...ridges)];
    roofLine([x(start), y(start * slope), x(end), y(end * slope)], "var(--plain)");
  }
  used.forEach((resource, index) =>
    roofLine(
      [slope ? x(ridges[index]) : left, y(roofOf(resource)), right, y(roofOf(resource))],
      tintOf(resource),
    ),
  );
  const r = points.length > 1000 ? 2 : points.length > 100 ? 3 : 4.5;
  for (const point of points) {
    node.append(
      mark(
        point.row,
        svg("circle", { cx: x(point.x), cy: y(point.y), r, style: `fill:${tintOf(point.resource)}` }),
      ),
    );
  }

  /** @type {[string, string][]} */
  const keys = used.map((resource) => [
    `${resource} ${prefixedText(roofOf(resource), unit)}`,
    tintOf(resource),
  ]);
  if (slope) keys.push([`${MEMORY} ${prefixedText(slope, "B/s")}`, "var(--plain)"]);
  return panel(title, [node, legend(keys)]);
}

/** @param {Row[]} rows @param {Model} model @param {number} fullWidth */
function drawRoofline(rows, { roofs }, fullWidth) {
  const arithmetic = rows.flatMap((row) => arithmeticPoint(row) ?? []);
  const traffic = rows.flatMap((row) => (arithmeticPoint(row) ? [] : (trafficPoint(row) ?? [])));
  const sideBySide = arithmetic.length > 0 && traffic.length > 0 && fullWidth >= 860;
  const width = sideBySide ? Math.floor((fullWidth - 36) / 2) : fullWidth;
  const missing = rows.length - arithmetic.length - traffic.length;
  put("roofline-body", [
    html("div", { class: sideBySide ? "columns" : "" }, [
      arithmetic.length > 0 &&
        roofPanel(arithmetic, roofs, {
          title: "Arithmetic",
          resources: UNITS,
          unit: "FLOP/s",
          across: { text: String, title: "FLOP for each byte of device memory" },
          width,
          slope: roofs.get(MEMORY),
        }),
      traffic.length > 0 &&
        roofPanel(traffic, roofs, {
          title: "Copies and transfers",
          resources: PATHS,
          unit: "B/s",
          across: {
            text: (tick) => prefixedText(tick, "B"),
            title: "bytes read plus written, or sent",
          },
          width,
        }),
    ]),
    rows.some((row) => row.warm) && note("An entry timed with a warm cache can lie above the memory roof."),
    missing > 0 &&
      note(
        `Not drawn: ${entriesText(missing)} with no time, of a kernel of your own, or with a problem that this version cannot read.`,
      ),
  ]);
}
