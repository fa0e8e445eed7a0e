// The roofline, in two panels, since a copy has no arithmetic and a transfer's roof is the bus.

/** @typedef {{row: Row, resource: string, x: number, y: number}} Point */

/** @param {Row} row @returns {Point | null} */
function arithmeticPoint(row) {
  const rate = row.work && row.rates.get(row.work.unit);
  if (!row.work || !rate || !row.work.device || row.work.upload || row.work.download) return null;
  return { row, resource: row.work.unit, x: row.work.flops / row.work.device, y: rate };
}

/**
 * On the bus's busier direction if it uses the bus at all.
 * @param {Row} row
 * @returns {Point | null}
 */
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
 * @param {{title: string, text: (tick: number) => string}} options.across
 * @param {number} [options.slope] the memory rate, for a roof that rises before it is flat
 */
function roofPanel(points, roofs, { title, resources, unit, across, slope }) {
  const used = resources.filter((resource) => points.some((point) => point.resource === resource));
  const roofOf = (/** @type {string} */ resource) => roofs.get(resource) ?? 0;
  const tintOf = (/** @type {string} */ resource) => colour(resources.indexOf(resource));
  const ridges = slope ? used.map((resource) => roofOf(resource) / slope) : [];
  const x = logAxis([...points.map((point) => point.x), ...ridges], 1.8, across.text);
  const y = logAxis([...points.map((point) => point.y), ...used.map(roofOf)], 1.6, (rate) =>
    prefixedText(rate, unit),
  );

  const marks = used.map((resource) => ({
    data: points.filter((point) => point.resource === resource),
    backgroundColor: `${tintOf(resource)}b3`,
    borderWidth: 0,
    pointRadius: points.length > 1000 ? 2 : points.length > 100 ? 3 : 4.5,
  }));
  /** @param {string} label @param {string} tint @param {number[][]} ends */
  const roof = (label, tint, ends) => ({
    label,
    data: ends.map(([x, y]) => ({ x, y })),
    backgroundColor: tint,
    borderColor: tint,
    segment: { borderDash: [6, 3] },
    borderWidth: 1.5,
    showLine: true,
    pointRadius: 0,
    pointHitRadius: 0,
  });
  const lines = used.map((resource, index) =>
    roof(`${resource} ${prefixedText(roofOf(resource), unit)}`, tintOf(resource), [
      [ridges[index] ?? x.min, roofOf(resource)],
      [x.max, roofOf(resource)],
    ]),
  );
  if (slope) {
    const ends = [Math.max(x.min, y.min / slope), Math.max(...ridges)].map((at) => [at, at * slope]);
    lines.push(roof(`${MEMORY} ${prefixedText(slope, "B/s")}`, colour(-1), ends));
  }

  return panel(title, [
    chart(title, 420, {
      type: "scatter",
      data: { datasets: [...marks, ...lines] },
      options: {
        ...rowInteraction(),
        scales: { x: { ...x, title: { display: true, text: across.title } }, y },
      },
    }),
  ]);
}

/** @param {Row[]} rows @param {Model} model */
function drawRoofline(rows, { roofs }) {
  const arithmetic = rows.flatMap((row) => arithmeticPoint(row) ?? []);
  const traffic = rows.flatMap((row) => (arithmeticPoint(row) ? [] : (trafficPoint(row) ?? [])));
  const missing = rows.length - arithmetic.length - traffic.length;
  const units = [...roofs].filter(([resource]) => !PATHS.includes(resource)).sort((x, y) => x[1] - y[1]);
  put("roofline-body", [
    html("div", { class: "columns" }, [
      arithmetic.length > 0 &&
        roofPanel(arithmetic, roofs, {
          title: "Arithmetic",
          resources: units.map(([unit]) => unit),
          unit: "FLOP/s",
          across: { text: plainText, title: "FLOP for each byte of device memory" },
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
        }),
    ]),
    rows.some((row) => row.warm) && note("An entry timed with a warm cache can lie above the memory roof."),
    missing > 0 &&
      note(
        `Not drawn: ${entriesText(missing)} with no time, of a kernel of your own, or with a problem that this version cannot read.`,
      ),
  ]);
}
