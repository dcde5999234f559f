// The case, and when the hazard and the walker reach each cell.
// The scripts of this folder run as one. A cell is its index in reading order.
"use strict";

/**
 * @typedef {[number, number, number]} Colour
 * @typedef {{outline: string, fill: Colour}} Marker
 * @typedef {"U" | "D" | "L" | "R"} Direction
 *
 * @typedef {object} Case What page.rs writes into the page.
 * @property {number} rows
 * @property {number} cols
 * @property {string} cells The judge's own symbols, row after row.
 * @property {number} wall This and the next two are character codes.
 * @property {number | null} hazard
 * @property {number} firstPortal
 * @property {number} portalLetters
 * @property {number} start
 * @property {number | null} goal
 * @property {boolean} shelteredGoal
 * @property {number} jumpMinutes
 * @property {"escaped" | "walled-in" | "cut-off"} ending
 * @property {string} moves The route: directions, and J for a jump.
 * @property {number[]} landings Where each jump lands.
 * @property {Direction | null} lastMove Out of the grid, or into the hazard.
 * @property {number} focus The cell on which the outcome is decided.
 * @property {number} decisiveMinute
 * @property {number} lastMinute
 * @property {string} theHazard
 * @property {Record<"wall" | "floor" | "reached" | "oldHazard" | "newHazard" | "portal" | "route"
 *   | "trail" | "jump" | "walkerInk" | "hazardInk", Colour>} palette
 * @property {Record<"start" | "goal" | "hazard" | "portal" | "caught" | "arrow", Marker>} markers
 * @property {number} maxLineCells
 * @property {number} maxMarkers
 */

const NEVER = 2 ** 31 - 1;
const [FLOOR, WALL, HAZARD, PORTAL] = [0, 1, 2, 3];
/** @type {Record<string, [number, number]>} Rightwards and downwards. */
const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

class Race {
  /** @param {Case} data */
  constructor(data) {
    this.data = data;
    this.kinds = new Uint8Array(data.cells.length);
    /** @type {number[]} The hazards or the portals. */
    this.marked = [];
    for (let cell = 0; cell < this.kinds.length; cell++) {
      const code = data.cells.charCodeAt(cell);
      const portal = code >= data.firstPortal && code < data.firstPortal + data.portalLetters;
      if (code === data.wall) this.kinds[cell] = WALL;
      if (code !== data.hazard && !portal) continue;
      this.kinds[cell] = portal ? PORTAL : HAZARD;
      this.marked.push(cell);
    }

    const shelter = data.shelteredGoal ? data.goal : null;
    const hazard = this.spread(data.hazard ? this.marked : [], (cell) => cell !== shelter);
    /** The first minute at which the hazard is on each cell. */
    this.hazard = hazard;
    /** The first minute at which the walker can be on each cell alive. */
    this.walker = this.spread([data.start], (cell, minute) => minute < hazard[cell]);

    /** The cells stood on, from the start. */
    this.route = new Int32Array(data.moves.length + 1).fill(data.start);
    for (let index = 0, jumps = 0; index < data.moves.length; index++) {
      const offset = OFFSETS[data.moves[index]];
      this.route[index + 1] = offset
        ? this.route[index] + offset[0] + offset[1] * data.cols
        : data.landings[jumps++];
    }
  }

  /**
   * A breadth-first search. The first portal of a letter to be reached opens all the others.
   * @param {number[]} sources
   * @param {(cell: number, minute: number) => boolean} mayEnter
   * @returns {Int32Array}
   */
  spread(sources, mayEnter) {
    const { cols, cells, jumpMinutes } = this.data;
    const minutes = new Int32Array(cells.length).fill(NEVER);
    const queue = new Int32Array(cells.length);
    /** @type {Map<string, number[]>} */
    const unused = new Map();
    for (const cell of this.marked) {
      if (this.kinds[cell] !== PORTAL) break;
      if (!unused.get(cells[cell])?.push(cell)) unused.set(cells[cell], [cell]);
    }
    let length = 0;
    /** @type {(cell: number, minute: number) => void} */
    const jump = (cell, minute) => {
      const linked = this.kinds[cell] === PORTAL && unused.get(cells[cell]);
      if (!linked) return;
      unused.delete(cells[cell]);
      for (const other of linked) enter(other, minute);
    };
    /** @type {(cell: number, minute: number) => void} */
    const enter = (cell, minute) => {
      if (minutes[cell] !== NEVER || this.kinds[cell] === WALL || !mayEnter(cell, minute)) return;
      minutes[cell] = minute;
      queue[length++] = cell;
      if (jumpMinutes === 0) jump(cell, minute);
    };
    for (const cell of sources) enter(cell, 0);
    for (let head = 0; head < length; head++) {
      const cell = queue[head];
      const next = minutes[cell] + 1;
      jump(cell, next);
      if (cell >= cols) enter(cell - cols, next);
      if (cell + cols < cells.length) enter(cell + cols, next);
      if (cell % cols > 0) enter(cell - 1, next);
      if (cell % cols < cols - 1) enter(cell + 1, next);
    }
    return minutes;
  }

  /**
   * The index in the route of the last cell that the walker has reached by `minute`.
   * @param {number} minute
   * @returns {number}
   */
  progress(minute) {
    let [low, high] = [0, this.route.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.walker[this.route[middle]] <= minute) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * The cell to watch at `minute`.
   * @param {number} minute
   * @returns {number}
   */
  focus(minute) {
    return minute >= this.data.decisiveMinute ? this.data.focus : this.route[this.progress(minute)];
  }

  /**
   * @param {number} cell
   * @returns {string}
   */
  place(cell) {
    return `row ${Math.floor(cell / this.data.cols) + 1}, column ${(cell % this.data.cols) + 1}`;
  }

  /**
   * What happens at `minute`, in words.
   * @param {number} minute
   * @returns {string}
   */
  narrate(minute) {
    const { ending, decisiveMinute, lastMinute, lastMove, moves, theHazard } = this.data;
    const cell = this.focus(minute);
    const place = this.place(cell);
    const hazard = this.hazard[cell];
    const threat = hazard === NEVER ? "" : `; ${theHazard} gets there at minute ${hazard}`;
    if (ending === "walled-in") {
      return minute < decisiveMinute
        ? "the walker searches every way, but walls close them all."
        : "there is nowhere new to go: the walker is walled in.";
    }
    if (ending === "cut-off" && minute >= decisiveMinute) {
      if (minute === decisiveMinute) return `the walker is cut off at ${place}${threat}.`;
      return minute < lastMinute
        ? `${theHazard} closes in on the cells that are left.`
        : "no safe cell is left.";
    }
    if (minute === decisiveMinute && lastMove) return `the walker steps out of the grid from ${place}.`;
    const index = this.progress(minute);
    const from = () => this.place(this.route[index - 1]);
    const deed = moves[index - 1] === "J" ? `jumps from ${from()} to` : index ? "steps to" : "starts at";
    return `the walker ${deed} ${place}${minute === decisiveMinute ? ", and is safe" : threat}.`;
  }

  /**
   * Who gets to `cell` when, in words.
   * @param {number} cell
   * @returns {string}
   */
  describe(cell) {
    const place = `R${this.place(cell).slice(1)}`;
    if (this.kinds[cell] === WALL) return `${place} is a wall.`;
    /** @type {(who: string, minute: number) => string} */
    const arrival = (who, minute) =>
      minute === NEVER ? `${who} never gets there` : `${who} gets there at minute ${minute}`;
    const walker = arrival("the walker", this.walker[cell]);
    const burns = this.hazard[cell] !== NEVER;
    return `${place}: ${walker}${burns ? `; ${arrival(this.data.theHazard, this.hazard[cell])}` : ""}.`;
  }
}
