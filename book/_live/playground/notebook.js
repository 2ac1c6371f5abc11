// The page's cells, in order. Each of the book's cells is a place, which holds what the reader made of it.
import { Cell, shieldedButton } from "./cell.js";
import { element } from "./elements.js";

/** @typedef {{ id: string, source: string, defines: string[] }} BookCell */
/** @typedef {BookCell & { cells: Cell[], element: HTMLElement }} Place */
/** @typedef {import("./kept.js").Changes} Changes */

export class Notebook {
  /** @type {Place[]} */
  places;
  #deeds;

  /**
   * @param {BookCell[]} book
   * @param {import("./cell.js").Deeds} deeds
   */
  constructor(book, deeds) {
    this.#deeds = deeds;
    const boxes = document.querySelectorAll(".playground-place");
    this.places = book.map((cell, index) => {
      const place = { ...cell, cells: [], element: element("div", "playground-cells") };
      const add = shieldedButton("Add a cell", () => {
        this.insert(place, 0, "").focus();
        deeds.changed();
      });
      boxes[index].prepend(place.element, add);
      return place;
    });
  }

  get cells() {
    return this.places.flatMap(({ cells }) => cells);
  }

  /** @param {Cell} cell */
  placeOf(cell) {
    return /** @type {Place} */ (this.places.find(({ cells }) => cells.includes(cell)));
  }

  /**
   * @param {Place} place
   * @param {number} index
   * @param {string} source
   */
  insert(place, index, source) {
    const cell = new Cell(source, this.#deeds);
    place.element.insertBefore(cell.element, place.cells[index]?.element ?? null);
    place.cells.splice(index, 0, cell);
    this.#number();
    return cell;
  }

  /** @param {Cell} cell */
  remove(cell) {
    const { cells } = this.placeOf(cell);
    cells.splice(cells.indexOf(cell), 1);
    cell.end();
    this.#number();
  }

  #number() {
    for (const [index, cell] of this.cells.entries()) cell.label(index + 1);
  }

  /** @returns {Changes} */
  changes() {
    const changed = this.places.filter(({ cells, source }) => cells.length !== 1 || cells[0].source !== source);
    return Object.fromEntries(changed.map(({ id, cells }) => [id, cells.map(({ source }) => source)]));
  }

  /** @param {Changes} changes Those of a cell that the book no longer has go last. */
  show(changes) {
    const homeless = Object.keys(changes).filter((id) => this.places.every((place) => place.id !== id));
    for (const place of this.places) {
      const sources = [...(changes[place.id] ?? [place.source]), ...(place === this.places.at(-1) ? homeless.flatMap((id) => changes[id]) : [])];
      for (const cell of place.cells.slice(sources.length)) this.remove(cell);
      for (const [index, source] of sources.entries()) (place.cells[index] ?? this.insert(place, index, source)).source = source;
      if (place.id in changes) place.cells[0]?.hideBooksOutput();
    }
  }

  /**
   * That cell, after those above it which have yet to run. One of the book's own is left out if it names nothing that they use.
   * @param {Cell} target
   */
  toRun(target) {
    const needed = [target];
    for (const cell of this.cells.slice(0, this.cells.indexOf(target)).reverse()) {
      const { source, defines } = this.placeOf(cell);
      const words = new Set(needed.flatMap((each) => each.source.match(/[\p{L}\p{N}_]+/gu) ?? []));
      if (cell.source !== source || defines.some((name) => name === "*" || words.has(name))) needed.unshift(cell);
    }
    const first = needed.findIndex((cell) => cell === target || cell.ran !== cell.source);
    return needed.slice(first);
  }
}
