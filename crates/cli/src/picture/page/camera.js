// Which part of the grid is in view. Screen lengths are CSS pixels.

/** Room around the grid for the rulers. */
const PADDING = 40;
/** The least thickness of the grid on screen, so that a single long row still shows. */
const LEAST_THICKNESS = 24;
const LARGEST_CELL = 96;
/** A cell large enough to hold its minutes. */
const CLOSE_UP_CELL = 56;

class Camera {
  /**
   * @param {number} rows
   * @param {number} cols
   */
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.width = 1;
    this.height = 1;
    /** The side of a cell that was asked for: 0 fits the whole grid. */
    this.zoom = 0;
    /** The point of the grid in the middle of the view, in cells. */
    this.centre = { row: rows / 2, col: cols / 2 };
  }

  /** @returns {number} */
  get fittingScale() {
    const room = (/** @type {number} */ length) => Math.max(1, length - 2 * PADDING);
    const scale = Math.min(room(this.width) / this.cols, room(this.height) / this.rows);
    return scale >= 8 ? Math.min(Math.floor(scale), LARGEST_CELL) : scale;
  }

  /** @returns {number} The side of a cell. */
  get scale() {
    return Math.max(this.zoom, this.fittingScale);
  }

  /** @returns {{left: number, top: number, across: number, down: number}} Where cells fall. */
  get frame() {
    const across = Math.max(this.scale, LEAST_THICKNESS / this.cols);
    const down = Math.max(this.scale, LEAST_THICKNESS / this.rows);
    /** @type {(view: number, length: number, centre: number) => number} */
    const edge = (view, length, centre) =>
      Math.round(
        length <= view - 2 * PADDING + 1
          ? (view - length) / 2
          : clamp(view / 2 - centre, view - PADDING - length, PADDING),
      );
    const left = edge(this.width, this.cols * across, this.centre.col * across);
    const top = edge(this.height, this.rows * down, this.centre.row * down);
    return { left, top, across, down };
  }

  /**
   * The point of the grid under a point of the screen.
   * @param {number} x
   * @param {number} y
   * @returns {{row: number, col: number}}
   */
  unproject(x, y) {
    const { left, top, across, down } = this.frame;
    return { row: (y - top) / down, col: (x - left) / across };
  }

  /**
   * Moves the view over the grid.
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.centre = this.unproject(this.width / 2 + x, this.height / 2 + y);
  }

  /**
   * Zooms, keeping the grid still under one point of the screen.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const { row, col } = this.unproject(x, y);
    this.zoom = Math.min(this.scale * factor, LARGEST_CELL);
    const { across, down } = this.frame;
    this.centre = {
      row: row + (this.height / 2 - y) / down,
      col: col + (this.width / 2 - x) / across,
    };
  }

  /** @param {number} cell */
  lookAt(cell) {
    this.centre = { row: Math.floor(cell / this.cols) + 0.5, col: (cell % this.cols) + 0.5 };
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 * @returns {number}
 */
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
