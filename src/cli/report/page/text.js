// Makes elements and writes figures. A string becomes a text node or an attribute's value, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * A function among the attributes listens for the event of that name.
 * @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(key, value);
    else if (value !== undefined && value !== false) node.setAttribute(key, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
const html = (tag, attributes = {}, children = []) => fill(document.createElement(tag), attributes, children);

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces what an element holds.
 * @param {string} id
 * @param {Child[]} children
 */
function put(id, children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
}

/**
 * Cut to what a line could show, since a browser lays out even the part that it hides.
 * @param {string} text
 */
const shortened = (text, most = 200) =>
  text.length > most ? Array.from(text.slice(0, most)).slice(0, -1).join("") + "…" : text;

/**
 * One line of text that ends in an ellipsis where it does not fit.
 * @param {string} text
 */
const clipped = (text, tag = "span") =>
  html(tag, { class: "clipped", title: shortened(text) }, [shortened(text)]);

/** @param {string} text */
const note = (text) => html("p", { class: "note" }, [text]);

/** @param {Child} heading @param {Child[]} children */
const panel = (heading, children) =>
  html("div", { class: "panel" }, [html("h3", {}, [heading]), ...children]);

/** @param {string} figure @param {string} caption @param {{tone?: string, remarks?: Child[]}} options */
const tile = (figure, caption, { tone = "", remarks = [] } = {}) =>
  html("div", { class: "tile" }, [
    html("strong", { class: tone }, [figure]),
    html("span", {}, [caption]),
    ...remarks.map((remark) => remark && html("p", { class: "note" }, [remark])),
  ]);

/** @param {number | null} count */
const countText = (count) => count?.toLocaleString("en-US") ?? "–";

/** @param {number} count */
const entriesText = (count) => `${countText(count)} ${count === 1 ? "entry" : "entries"}`;

/** @param {number} count */
const shapesText = (count) => `${countText(count)} ${count === 1 ? "shape" : "shapes"}`;

/** @param {number | null | undefined} us */
const usText = (us) => (us == null ? "–" : us.toFixed(us < 100 ? 2 : 1));

/**
 * `12.3 ms`
 * @param {number | null} us
 */
function durationText(us) {
  if (us === null) return "–";
  const size = Number(Math.abs(us).toPrecision(3));
  const [unit, scale] = size >= 1e6 ? ["s", 1e6] : size >= 1e3 ? ["ms", 1e3] : ["µs", 1];
  return `${us < 0 ? "−" : ""}${countText(size / scale)} ${unit}`;
}

/** @param {number | null} ratio */
const timesText = (ratio) =>
  ratio === null ? "–" : `${ratio.toFixed(ratio < 10 ? 2 : ratio < 100 ? 1 : 0)}×`;

/** @param {number | null | undefined} share */
const percentText = (share, digits = 0) => (share == null ? "–" : `${(100 * share).toFixed(digits)}%`);

/**
 * How much longer one time is than another: `+4.2%`.
 * @param {number | null | undefined} ratio
 */
function gapText(ratio) {
  if (ratio == null) return "–";
  return (ratio < 1 ? "−" : "+") + percentText(Math.abs(ratio - 1), ratio < 2 ? 1 : 0);
}

/**
 * Three digits at most.
 * @param {number} value
 */
const plainText = (value) => String(Number(value.toPrecision(3)));

/**
 * `3.02 TB/s`
 * @param {number} value
 * @param {string} unit
 */
function prefixedText(value, unit) {
  const rounded = Number(value.toPrecision(3));
  const step = Math.min(Math.max(Math.floor(Math.log10(rounded) / 3), 0), 6);
  const prefix = ["", "k", "M", "G", "T", "P", "E"][step];
  return `${plainText(rounded / 1000 ** step)} ${prefix}${unit}`;
}

/** @param {number} seconds since 1970 */
function dateText(seconds) {
  const date = new Date(1000 * seconds);
  return Number.isNaN(date.getTime())
    ? "at an unknown time"
    : `${date.toISOString().slice(0, -8).replace("T", " ")} UTC`;
}
