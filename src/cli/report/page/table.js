// The table of entries: sorted by any column, a page at a time, each row opening to all that is stored.

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string | number | null | undefined} value what it sorts by; rows with none come last
 * @property {(row: Row) => Child} cell
 * @property {string} [width]
 * @property {boolean} [isNumber]
 */

const PAGE_ROWS = 100;
const TONES = new Map([
  ["faster", "good"],
  ["slower", "bad"],
  ["invalid", "bad"],
  ["unreadable", "bad"],
  ["stale", "warn"],
]);
const collator = new Intl.Collator("en", { numeric: true });

/** @param {string} word @param {string} text */
const toned = (word, text = word) => html("span", { class: TONES.get(word) ?? "note" }, [text]);

/** @param {Row} row */
const runnerUpGap = (row) => ratioOf(row.leaders[1]?.us, row.us);

/**
 * @param {string} title
 * @param {(row: Row) => number | null} value
 * @param {(value: number | null) => string} text
 * @returns {Column}
 */
const numberColumn = (title, value, text) => ({
  title,
  value,
  cell: (row) => text(value(row)),
  width: "80px",
  isNumber: true,
});

/** @type {Column[]} */
const COLUMNS = [
  { title: "shape", value: (row) => row.name, cell: (row) => clipped(row.name, "button") },
  { title: "op", value: (row) => row.op, cell: (row) => clipped(row.op), width: "80px" },
  numberColumn("µs", (row) => (row.removed ? null : row.us), usText),
  numberColumn("vendor µs", (row) => row.vendor?.us ?? null, usText),
  numberColumn("speed-up", (row) => row.speedUp, timesText),
  numberColumn("of roof", (row) => row.ofRoof, percentText),
  {
    title: "winner",
    value: (row) => row.leaders[0].choice,
    cell: (row) => clipped(row.leaders[0].choice, "code"),
  },
  numberColumn("runner-up", runnerUpGap, gapText),
  { title: "state", value: (row) => row.state, cell: (row) => toned(row.state), width: "98px" },
];

/** @type {Column[]} */
const CHANGE_COLUMNS = [
  numberColumn("old µs", (row) => (row.removed ? row.us : (row.before?.us ?? null)), usText),
  {
    ...numberColumn("change", (row) => row.change?.ratio ?? null, gapText),
    width: "126px",
    cell: ({ change }) =>
      change && toned(change.verdict, change.ratio ? gapText(change.ratio) : change.verdict),
  },
];

/** @type {Column[]} */
const GAIN_COLUMNS = [
  numberColumn("calls", (row) => row.shape?.calls ?? null, countText),
  numberColumn("in all", spentUs, durationText),
  numberColumn("saved", savedUs, durationText),
];

/** @param {Row} row */
function leadersTable(row) {
  const line = (/** @type {string} */ place, /** @type {Ranked} */ ranked) =>
    html("tr", {}, [
      html("td", { class: "place" }, [place]),
      ...[
        usText(ranked.us),
        percentText(ranked.spread, 1),
        place === "winner" ? "" : gapText(ratioOf(ranked.us, row.us)),
      ].map((text) => html("td", { class: "number" }, [text])),
      html("td", {}, [
        html("code", {}, [shortened(ranked.choice)]),
        ranked.invalid && html("p", { class: "bad" }, [`invalid: ${shortened(ranked.invalid)}`]),
      ]),
    ]);
  return html("table", {}, [
    html("tr", {}, [
      html("th"),
      ...["µs", "spread", "gap"].map((title) => html("th", { class: "number" }, [title])),
      html("th", {}, ["choice"]),
    ]),
    ...row.leaders.map((leader, index) => line(index ? "runner-up" : "winner", leader)),
    row.vendor && line("vendor", row.vendor),
    row.before && line("old winner", row.before),
  ]);
}

/** @param {Row} row */
function detailsOf(row) {
  const conditions = `${row.warm ? "warm" : "cold"} cache, ${row.hostClock ? "host" : "GPU"} clock`;
  const listed = (/** @type {string[][]} */ parts) => parts.map((part) => part.join(" ")).join(", ");
  const terms = [
    ["name", row.name],
    ["problem", row.problem],
    ["unreadable", row.unreadable],
    ["stale", row.stale],
    [
      "change",
      row.change?.ratio &&
        `${gapText(row.change.ratio)}, against a noise of ${percentText(row.change.noise, 1)}`,
    ],
    ["measured", `${dateText(row.measuredAt)}: ${row.search} search, ${conditions}`],
    ["with", listed(row.surroundings)],
    ["now", row.stale && listed(row.here ?? [])],
    ["failed", row.failures.map(({ choice, reason }) => `${choice}: ${reason}`).join("\n")],
    ["file", row.file],
  ];
  const list = terms.flatMap(([term, text]) =>
    text ? [html("dt", {}, [String(term)]), html("dd", {}, [String(text)])] : [],
  );
  return [html("dl", {}, list), leadersTable(row)];
}

class Table {
  /** @param {Column[]} extra the columns that follow an entry's time */
  constructor(extra) {
    // The winner's column makes room for them, since an opened row has the whole of it.
    const rest = COLUMNS.slice(3).map((column) => (extra.length ? { width: "100px", ...column } : column));
    this.columns = [...COLUMNS.slice(0, 3), ...extra, ...rest];
    this.sortedBy = this.columns[0];
    this.descending = false;
    this.page = 0;
    /** @type {Row[]} */
    this.rows = [];
    /** @type {Set<Row>} */
    this.opened = new Set();
    this.body = html("tbody");
    this.headings = this.columns.map((column) =>
      html("th", { class: column.isNumber && "number", style: column.width && `width:${column.width}` }, [
        html("button", { click: () => this.sortBy(column) }, [column.title]),
      ]),
    );
    put("table", [html("thead", {}, [html("tr", {}, this.headings)]), this.body]);
    byId("table").style.minWidth = `${1000 + 60 * extra.length}px`;
    this.previous = html("button", { click: () => this.turnTo(this.page - 1) }, ["Previous"]);
    this.next = html("button", { click: () => this.turnTo(this.page + 1) }, ["Next"]);
    this.position = html("span", { class: "note" });
    put("pages", [this.previous, this.next, this.position]);
  }

  /** @param {Row[]} rows */
  show(rows) {
    const { value } = this.sortedBy;
    this.rows = [...rows].sort((first, second) => {
      const [x, y] = [value(first), value(second)];
      if (x == null || y == null) return Number(x == null) - Number(y == null);
      const order = typeof x === "number" ? x - Number(y) : collator.compare(x, String(y));
      return this.descending ? -order : order;
    });
    this.turnTo(0);
  }

  /** @param {Column} column */
  sortBy(column) {
    this.descending = column === this.sortedBy ? !this.descending : Boolean(column.isNumber);
    this.sortedBy = column;
    this.show(this.rows);
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    const [start, end] = [page * PAGE_ROWS, Math.min((page + 1) * PAGE_ROWS, this.rows.length)];
    this.body.replaceChildren();
    for (const row of this.rows.slice(start, end)) this.append(row);
    this.headings.forEach((heading, index) => {
      if (this.columns[index] !== this.sortedBy) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", this.descending ? "descending" : "ascending");
    });
    byId("pages").hidden = this.rows.length <= PAGE_ROWS;
    this.previous.toggleAttribute("disabled", start === 0);
    this.next.toggleAttribute("disabled", end === this.rows.length);
    const [first, last, all] = [start + 1, end, this.rows.length].map(countText);
    this.position.textContent = `${first} to ${last} of ${all}`;
  }

  /**
   * Turns to a row's page, opens it and scrolls to it.
   * @param {Row} row
   */
  reveal(row) {
    const index = this.rows.indexOf(row);
    if (index < 0) return;
    this.opened.add(row);
    this.turnTo(Math.floor(index / PAGE_ROWS));
    const line = this.body.querySelectorAll(".entry")[index % PAGE_ROWS];
    line.scrollIntoView({ block: "center" });
    line.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Row} row */
  append(row) {
    const cells = this.columns.map((column) =>
      html("td", { class: column.isNumber && "number" }, [column.cell(row)]),
    );
    const line = html("tr", { class: row.removed ? "entry removed" : "entry" }, cells);
    const details = html("tr", { class: "details" });
    const update = () => {
      const isOpen = this.opened.has(row);
      line.classList.toggle("open", isOpen);
      line.querySelector("button")?.setAttribute("aria-expanded", String(isOpen));
      if (!isOpen) return details.remove();
      details.replaceChildren(html("td", { colspan: cells.length }, detailsOf(row)));
      line.after(details);
    };
    line.addEventListener("click", () => {
      if (!this.opened.delete(row)) this.opened.add(row);
      update();
    });
    this.body.append(line);
    update();
  }
}
