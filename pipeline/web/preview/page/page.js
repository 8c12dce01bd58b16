// The preview page. Whatever comes from the project enters the document as text, never as markup.

import { Lens } from "/lens.js";

const ROOM = 500; // The width that a card's faces share, in CSS pixels.
const GAP = 12;
const FRAME = 31; // A tile's padding and border, and a pixel for rounding.
const SCALE = 4; // CSS pixels to a millimetre: about life size.
const $ = (id) => document.getElementById(id);
const address = (path, query) => `${path}?${new URLSearchParams(query)}`;
const plain = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'").replaceAll("œ", "oe");

let state = { version: 0, words: {}, tally: {}, problems: [], pieces: [] };
let language = new URLSearchParams(location.search).get("lang") ?? "";
let chosenPiece = "";
let zoomed = null;
let listening = new AbortController();
const tiles = new Map();
const sections = new Map();
const lens = new Lens($("lens"));
const found = new Set(); // The cards that the present search has matched: one that is being edited stays in view.
let lastProblem = null;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

/** Moves nothing that is already in place, so that the scroll position and the focus stay. */
function arrange(parent, children) {
  if (children.length !== parent.children.length || children.some((child, rank) => parent.children[rank] !== child)) {
    parent.replaceChildren(...children);
  }
}

/** Elements that are made anew bear the same `data-focus`, by which the keyboard finds its place again. */
function keepingFocus(change) {
  const name = document.activeElement?.dataset.focus;
  change();
  if (name !== undefined) focus(name, true);
}

function focus(name, preventScroll) {
  document.querySelector(`[data-focus="${CSS.escape(name)}"]`)?.focus({ preventScroll });
}

function focusable(name, element) {
  element.dataset.focus = name;
  return element;
}

const pill = (className, text) => make("span", { className: `pill ${className}` }, text);

function worst(problems) {
  if (problems.some((one) => one.severity === "error")) return "error";
  return problems.length ? "warning" : "";
}

function problemItem({ severity, message, source, hint, file, line, code }) {
  return make("li", { className: severity },
    make("p", {}, make("b", {}, `${state.words[severity]} · `), message),
    source && make("code", {}, source),
    make("p", {}, hint),
    make("small", {}, `${file}:${line} · ${code}`));
}

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const tile = tiles.get(target.dataset.card);
    if (tile?.element !== target) continue;
    tile.visible = isIntersecting;
    tile.draw();
  }
}, { rootMargin: "200px" });

/** One card: its heading, its faces and its problems. */
class Tile {
  constructor(name) {
    this.heading = make("h3");
    this.faces = make("div", { className: "faces" });
    this.problems = make("ul", { className: "problems" });
    this.element = focusable(name, make("article", { tabIndex: -1 }, this.heading, this.faces, this.problems));
    this.pictures = [];
    this.element.dataset.card = name;
    inView.observe(this.element);
  }

  update(card) {
    const signature = JSON.stringify([card, state.language]);
    if (signature === this.signature) return;
    Object.assign(this, { card, signature, words: plain([card.text, ...card.problems.map((one) => one.code)].join(" ")) });
    this.element.className = `${worst([...card.problems, ...card.causes])} ${card.stale ? "stale" : ""}`;
    this.heading.replaceChildren(
      make("b", {}, card.id),
      card.quantity === 1 ? "" : pill("", `× ${card.quantity}`),
      card.stale ? pill("warning", state.words.stale) : "",
      make("small", { title: card.place }, make("bdi", { dir: "ltr" }, card.place)));
    this.problems.replaceChildren(...[...card.problems, ...card.causes].map(problemItem));
    if (zoomed?.tile === this) enlarge(this, zoomed.rank);
    this.draw();
  }

  /** The old pictures stay until the new ones are ready. */
  draw(isNeeded = this.visible || zoomed?.tile === this) {
    const wanted = `${this.card.key} ${this.element.className} ${state.language}`;
    if (isNeeded && this.drawn !== wanted) this.drawing = this.fetchPictures((this.drawn = wanted));
    return this.drawing;
  }

  async fetchPictures(wanted) {
    try {
      const { key, faces } = await (await fetch(address("/faces", { card: this.card.name }))).json();
      const widest = Math.max(...faces.map((face) => face.width));
      const across = faces.length > 1 && widest < 190 ? 2 : 1;
      const scale = Math.min(widest < 40 ? 1.5 * SCALE : SCALE, (ROOM - GAP * (across - 1)) / across / widest);
      const pictures = faces.map((face, rank) => this.picture(key, faces, rank));
      const buttons = pictures.map((picture, rank) => this.button(picture, rank, scale));
      await Promise.all(buttons.slice(0, 2).map((button) => button.firstChild.decode()));
      if (this.drawn !== wanted) return;
      this.pictures = pictures;
      keepingFocus(() => this.faces.replaceChildren(...(faces.length ? buttons : [make("p", {}, state.words.blank)])));
      this.element.dataset.key = key;
      if (faces.length) this.element.style.width = `${Math.max(across * (widest * scale + GAP) - GAP, 240) + FRAME}px`;
      if (zoomed?.tile === this) enlarge(this, zoomed.rank);
    } catch {
      if (this.drawn === wanted) this.drawn = null; // The card changed meanwhile, or the preview has stopped.
    }
  }

  picture(key, faces, rank) {
    const { side, width, height } = faces[rank];
    const source = (pixels) => address("/picture", { card: this.card.name, key, face: rank, width: Math.round(pixels) });
    const paged = side === "front" && faces[1]?.side === "front";
    const label = paged ? `${state.words.page} ${rank + 1}` : state.words[side];
    return { width, height, source, label, alt: `${this.card.id} · ${label}` };
  }

  button({ width, height, source, label, alt }, rank, scale) {
    const image = make("img", {
      loading: rank < 2 ? "eager" : "lazy",
      alt,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      src: source(width * scale * Math.max(devicePixelRatio, 1.5)),
    });
    const title = `${label} · ${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;
    const button = make("button", { type: "button", title, onclick: () => enlarge(this, rank) }, image);
    return focusable(`${this.card.name} ${rank}`, button);
  }
}

function enlarge(tile, wanted) {
  const rank = Math.min(wanted, tile.pictures.length - 1);
  if (rank < 0) return;
  const isAnother = zoomed?.tile !== tile || zoomed.rank !== rank;
  const { stale, problems, causes } = tile.card;
  zoomed = { tile, rank };
  $("zoomed").replaceChildren(tile.pictures[rank].alt, stale ? pill("warning", state.words.stale) : "");
  $("zoom").querySelector(".problems").replaceChildren(...[...problems, ...causes].map(problemItem));
  if (!$("zoom").open) $("zoom").showModal();
  lens.show(tile.pictures[rank], isAnother);
}

const tilesInOrder = () => state.pieces.flatMap((piece) => piece.cards.map((card) => tiles.get(card.name)));

/** To the next face, or with -1 the one before, among the cards that the search and the menu leave. */
async function turn(step) {
  const from = zoomed;
  if (from.tile.pictures[from.rank + step]) return enlarge(from.tile, from.rank + step);
  const listed = tilesInOrder().filter((tile) => tile === from.tile || !tile.element.closest("[hidden]"));
  for (let index = listed.indexOf(from.tile) + step; listed[index]; index += step) {
    await listed[index].draw(true);
    if (zoomed?.tile !== from.tile) return;
    if (listed[index].pictures.length) return enlarge(listed[index], step > 0 ? 0 : Infinity);
  }
}

/** Each press goes to the next, wherever it is. */
function goToProblem(severity) {
  const has = (problems) => problems.some((one) => one.severity === severity);
  const stops = tilesInOrder().filter((tile) => has(tile.card.problems)).map((tile) => tile.element);
  if (has(state.problems)) stops.unshift($("problems"));
  lastProblem = stops[(stops.indexOf(lastProblem) + 1) % stops.length];
  if (!lastProblem) return;
  if (lastProblem.closest("[hidden]")) {
    chosenPiece = "";
    found.add(lastProblem.dataset.card);
    filter();
  }
  lastProblem.scrollIntoView();
  lastProblem.focus({ preventScroll: true });
}

function showPiece(piece) {
  if (!sections.has(piece.name)) sections.set(piece.name, make("section", {}, make("h2"), make("div", { className: "cards" })));
  const section = sections.get(piece.name);
  section.dataset.layout = piece.layout;
  section.firstChild.replaceChildren(piece.title, make("small", {}, piece.game));
  arrange(section.lastChild, piece.cards.map((card) => {
    if (!tiles.has(card.name)) tiles.set(card.name, new Tile(card.name));
    tiles.get(card.name).update(card);
    return tiles.get(card.name).element;
  }));
  return section;
}

function show() {
  const { words, pieces, tally } = state;
  document.documentElement.lang = state.language;
  document.title = `${pieces[0]?.game ?? "Tablée"} · ${words.preview}`;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  $("search").placeholder = $("search").ariaLabel = words.search;
  $("pieces").ariaLabel = words.pieces;
  $("language").textContent = state.language === "fr" ? "English" : "Français";
  const pills = Object.entries(tally).map(([severity, text]) => {
    const properties = { type: "button", className: `pill ${severity}`, title: words.toProblem, onclick: () => goToProblem(severity) };
    return focusable(severity, make("button", properties, text));
  });
  if (!state.checked) pills.push(pill("", words.checking));
  $("status").replaceChildren(...(pills.length ? pills : [pill("clean", words.clean)]));
  $("problems").replaceChildren(...state.problems.map(problemItem));
  arrange($("shelves"), pieces.map(showPiece));
  for (const [name, tile] of tiles) {
    if (tile.element.isConnected) continue;
    inView.unobserve(tile.element);
    tiles.delete(name);
  }
  filter();
}

function pieceButton(name, title, count, problems = []) {
  const onclick = () => {
    chosenPiece = name;
    keepingFocus(filter);
    scrollTo(0, 0);
  };
  return focusable(`piece ${name}`, make("button", { type: "button", ariaPressed: String(name === chosenPiece), onclick },
    make("span", {}, title), problems.length && pill(worst(problems), `! ${problems.length}`), make("small", {}, String(count))));
}

function filter() {
  const terms = plain($("search").value).split(/\s+/).filter(Boolean);
  const matches = ({ card, words }) => {
    if (terms.every((term) => words.includes(term)) && (!$("troubled").checked || card.problems.length)) found.add(card.name);
    return found.has(card.name) || worst(card.problems) === "error";
  };
  if (!sections.get(chosenPiece)?.isConnected) chosenPiece = "";
  const menu = [];
  let total = 0;
  state.pieces.forEach((piece, rank) => {
    const own = piece.cards.map((card) => tiles.get(card.name));
    for (const tile of own) tile.element.hidden = !matches(tile);
    const count = own.filter((tile) => !tile.element.hidden).length;
    total += count;
    sections.get(piece.name).hidden = !count || (chosenPiece !== "" && chosenPiece !== piece.name);
    if (piece.game !== state.pieces[rank - 1]?.game) menu.push(make("h2", {}, piece.game));
    menu.push(pieceButton(piece.name, piece.title, count, piece.cards.flatMap((card) => card.problems)));
  });
  $("pieces").replaceChildren(pieceButton("", state.words.all, total), ...menu);
  $("none").hidden = state.pieces.some((piece) => !sections.get(piece.name).hidden);
}

/** The server holds each request until it has news. */
async function listen(signal) {
  let after = 0;
  while (!signal.aborted) {
    try {
      state = await (await fetch(address("/state", { after, lang: language }), { signal })).json();
    } catch {
      if (signal.aborted) return;
      after = 0;
      $("status").replaceChildren(pill("error", state.words.offline ?? "…"));
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    if (state.version !== after) keepingFocus(show);
    for (const tile of tiles.values()) tile.draw();
    after = state.version;
  }
}

function relisten() {
  listening.abort();
  listening = new AbortController();
  // A browser allows few connections to one server: hidden tabs give theirs up.
  if (!document.hidden) listen(listening.signal);
}

$("search").oninput = $("troubled").onchange = () => {
  found.clear();
  filter();
};
$("previous").onclick = () => turn(-1);
$("next").onclick = () => turn(1);
$("closer").onclick = () => lens.closer();
$("further").onclick = () => lens.further();
$("close").onclick = () => $("zoom").close();
$("zoom").onclose = () => {
  focus(`${zoomed.tile.card.name} ${zoomed.rank}`, false);
  zoomed = null;
};
$("zoom").onkeydown = (event) => {
  const buttons = { PageUp: "previous", PageDown: "next", "+": "closer", "=": "closer", "-": "further" };
  // Once the face is larger than the window, the arrows move it instead.
  if (lens.zoom === 1) Object.assign(buttons, { ArrowLeft: "previous", ArrowRight: "next" });
  if (!buttons[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  $(buttons[event.key]).click();
};
$("language").onclick = () => {
  language = state.language === "fr" ? "en" : "fr";
  history.replaceState(null, "", address("/", { lang: language }));
  relisten();
};
document.onvisibilitychange = relisten;
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === $("search")) return;
  event.preventDefault();
  $("search").focus();
};
listen(listening.signal);
