// The facts that facts.cpp writes, and what follows from them: speed-ups, roofs and each entry's state.

/**
 * @typedef {object} Ranked
 * @property {string} choice
 * @property {number | null} us
 * @property {number | null} spread
 * @property {string} [family] absent unless the operation has it
 * @property {string} [invalid] why it cannot run
 *
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} problem
 * @property {[string, string | number][]} fields the problem's keys
 * @property {string} file
 * @property {Ranked[]} leaders the winner first
 * @property {Ranked | null} vendor
 * @property {{choice: string, reason: string}[]} failures
 * @property {string} search
 * @property {boolean} warm
 * @property {boolean} hostClock
 * @property {number} measuredAt
 * @property {[string, string][]} surroundings
 * @property {string} [unreadable] why this version cannot read the problem; the next five are then absent
 * @property {string} [op]
 * @property {boolean} [custom] whether it is a user's kernel
 * @property {{device: number, upload: number, download: number, flops: number, unit: string}} [work]
 * @property {string} [stale] what has changed, or empty
 * @property {[string, string][]} [here] the surroundings that it was compared with
 * @property {Ranked} [before] the earlier database's winner
 * @property {{verdict: string, ratio?: number, noise?: number | null}} [change]
 *
 * @typedef {object} Shape one of the config's
 * @property {string} name
 * @property {string} problem
 * @property {string} op
 * @property {number} calls
 * @property {boolean} warm
 * @property {number} weight its calls, times an estimate of the least that one takes
 * @property {boolean} runsWinner whether it has an entry, and a dispatcher would run that entry's winner
 *
 * @typedef {object} Facts
 * @property {string} database
 * @property {string | null} earlier
 * @property {string | null} config
 * @property {{device: number, host: number}} leastNoise
 * @property {{name: string, arch: number, sms: number, entries: Entry[], shapes: Shape[]}[]} models
 *
 * @typedef {object} Derived
 * @property {string} op
 * @property {string} family
 * @property {number | null} us
 * @property {number | null} speedUp
 * @property {number | null} ofRoof
 * @property {Map<string, number>} rates a second, for each resource that it uses
 * @property {string} state
 * @property {boolean} removed
 * @property {string} searchText
 * @property {Shape} [shape] the config's shape of this problem
 *
 * @typedef {Entry & Derived} Row
 * @typedef {{rows: Row[], shapes: Shape[], roofs: Map<string, number>, ops: string[]}} Model
 */

const UNKNOWN = "unknown";
const MEMORY = "device memory";
const PATHS = [MEMORY, "upload", "download", "host to host"];

/** A speed-up no larger than this is a tie. */
const TIE = 1.02;

/**
 * Bytes for each path and arithmetic for each unit that an entry uses.
 * @param {Entry} entry
 */
function demandsOf({ work }) {
  if (!work) return [];
  const staysOnHost = work.device === 0 && work.flops === 0;
  /** @type {[string, number][]} */
  const demands = staysOnHost
    ? [["host to host", work.download]]
    : [
        [MEMORY, work.device],
        ["upload", work.upload],
        ["download", work.download],
        [work.unit, work.flops],
      ];
  return demands.filter(([, amount]) => amount > 0);
}

/**
 * Null unless it has a place on a log axis.
 * @param {number | null | undefined} top
 * @param {number | null | undefined} bottom
 */
function ratioOf(top, bottom) {
  const ratio = (top ?? 0) / (bottom ?? 0);
  return ratio > 0 && Number.isFinite(ratio) ? ratio : null;
}

/** @param {Entry} entry @param {Shape} [shape] @returns {Row} */
function rowOf(entry, shape) {
  const name = shape?.name ?? entry.name;
  const [winner] = entry.leaders;
  const rates = new Map();
  for (const [resource, amount] of demandsOf(entry)) {
    const rate = ratioOf(1e6 * amount, winner.us);
    if (rate !== null) rates.set(resource, rate);
  }
  return {
    ...entry,
    name,
    shape,
    op: entry.op ?? UNKNOWN,
    family: winner.family ?? UNKNOWN,
    us: winner.us,
    speedUp: ratioOf(entry.vendor?.us, winner.us),
    ofRoof: null,
    rates,
    state: entry.unreadable ? "unreadable" : winner.invalid ? "invalid" : entry.stale ? "stale" : "fresh",
    removed: entry.change?.verdict === "removed",
    searchText: [name, entry.problem, winner.choice].join("\n").toLowerCase(),
  };
}

/**
 * The best rate for each resource. Operands that stay in L2 say nothing of memory, unless there are no others.
 * @param {Row[]} rows
 */
function roofsOf(rows) {
  const anyCold = rows.some((row) => !row.warm && row.rates.has(MEMORY));
  const roofs = new Map();
  for (const row of rows) {
    for (const [resource, rate] of row.rates) {
      if (resource !== MEMORY || !row.warm || !anyCold)
        roofs.set(resource, Math.max(rate, roofs.get(resource) ?? 0));
    }
  }
  return roofs;
}

/**
 * Given a config's shapes, only those get a row. The roofs come from every entry.
 * @param {Entry[]} entries
 * @param {Shape[]} [shapes]
 * @returns {Model}
 */
function modelOf(entries, shapes) {
  const shapeOf = new Map(shapes?.map((shape) => [shape.problem, shape]));
  const all = entries.map((entry) => rowOf(entry, shapeOf.get(entry.problem)));
  const present = all.filter((row) => !row.removed);
  const roofs = roofsOf(present);
  for (const row of present) {
    for (const [resource, rate] of row.rates)
      row.ofRoof = Math.max(row.ofRoof ?? 0, rate / roofs.get(resource));
  }
  const rows = shapes ? all.filter((row) => row.shape) : all;
  const ops = distinct([...rows, ...shapeOf.values()].map(({ op }) => op)).sort();
  return { rows, shapes: shapes ?? [], roofs, ops };
}

/** @template T @param {T[]} values */
const distinct = (values) => [...new Set(values)];

/**
 * The largest group first.
 * @template T, Key
 * @param {T[]} items
 * @param {(item: T) => Key} keyOf
 * @returns {[Key, T[]][]}
 */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups].sort((x, y) => y[1].length - x[1].length);
}

/**
 * In the model's order, and without the operations that have none.
 * @template {{op: string}} T
 * @param {T[]} items
 * @param {Model} model
 */
const byOperation = (items, { ops }) =>
  grouped(items, (item) => item.op).sort((x, y) => ops.indexOf(x[0]) - ops.indexOf(y[0]));

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} ratios */
const geometricMean = (ratios) =>
  ratios.length ? Math.exp(sum(ratios.map(Math.log)) / ratios.length) : null;

/**
 * The microseconds of all of a row's calls; null unless the program runs the winner.
 * @param {Row} row
 */
const spentUs = ({ shape, us }) => (shape?.runsWinner && us !== null ? shape.calls * us : null);

/**
 * How much longer the vendor would take for them.
 * @param {Row} row
 */
function savedUs(row) {
  const spent = spentUs(row);
  return spent === null || row.speedUp === null ? null : spent * (row.speedUp - 1);
}

/**
 * What some rows of one operation are compared with.
 * @param {Row[]} rows
 */
const baselineOf = (rows) => (rows.some((row) => row.custom) ? "the default" : "the vendor");
