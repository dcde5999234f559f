// Draws one minute of the race. The cells in view are coloured as one image of a pixel a cell,
// so the cost of a frame does not depend on the shape of the grid.

/** From this side of a cell on, there are grid lines, hatching, and a marker on every portal. */
const DETAILED_CELL = 14;
/** From this one on, cells hold their minutes. */
const NUMBERED_CELL = 30;
const SHADES = 32;
const FONT = "system-ui, Helvetica, Arial, sans-serif";

/**
 * @param {Colour} colour
 * @param {number} opacity
 * @returns {string}
 */
function css(colour, opacity = 1) {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

/**
 * The four bytes of an opaque pixel, as one number.
 * @param {number[]} colour
 * @returns {number}
 */
function pixel(colour) {
  return new Uint32Array(Uint8ClampedArray.of(...colour, 255).buffer)[0];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Race} race
   * @param {Camera} camera
   */
  constructor(canvas, race, camera) {
    this.pen = penOf(canvas);
    this.scratch = penOf(document.createElement("canvas"));
    this.reduced = penOf(document.createElement("canvas"));
    this.image = new ImageData(1, 1);
    this.race = race;
    this.camera = camera;
    this.palette = race.data.palette;
    this.onRoute = new Uint8Array(race.kinds.length);
    for (const cell of race.route) this.onRoute[cell] = 1;
    /** @type {number[]} The indices in the route from which a jump starts. */
    this.jumps = [...race.data.moves.matchAll(/J/g)].map((match) => match.index);

    this.minute = 0;
    this.frame = camera.frame;
    /** The cells in view: from the first row and column up to, but without, the ends. */
    this.view = { firstRow: 0, endRow: 0, firstCol: 0, endCol: 0 };
  }

  /** @param {number} minute */
  draw(minute) {
    const { pen, camera } = this;
    const density = devicePixelRatio;
    pen.canvas.width = Math.round(camera.width * density);
    pen.canvas.height = Math.round(camera.height * density);
    pen.scale(density, density);
    pen.lineJoin = "round";

    const [from, to] = [camera.unproject(0, 0), camera.unproject(camera.width, camera.height)];
    this.minute = minute;
    this.frame = camera.frame;
    this.view = {
      firstRow: clamp(Math.floor(from.row), 0, camera.rows - 1),
      endRow: clamp(Math.ceil(to.row), 1, camera.rows),
      firstCol: clamp(Math.floor(from.col), 0, camera.cols - 1),
      endCol: clamp(Math.ceil(to.col), 1, camera.cols),
    };
    this.colourCells();
    this.showColours();
    if (camera.scale >= DETAILED_CELL) this.hatchCells();
    this.drawRoute();
    this.drawMarkers();
    if (camera.scale >= NUMBERED_CELL) this.numberCells();
    this.drawRulers();
    this.drawWalker();
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  centre(cell) {
    const { left, top, across, down } = this.frame;
    const cols = this.camera.cols;
    return [left + ((cell % cols) + 0.5) * across, top + (Math.floor(cell / cols) + 0.5) * down];
  }

  /** @param {(cell: number, left: number, top: number) => void} visit */
  eachCellInView(visit) {
    const { left, top, across, down } = this.frame;
    for (let row = this.view.firstRow; row < this.view.endRow; row++) {
      for (let col = this.view.firstCol; col < this.view.endCol; col++) {
        visit(row * this.camera.cols + col, left + col * across, top + row * down);
      }
    }
  }

  /** @returns {boolean} Whether the route is a line. Otherwise its cells are coloured. */
  get routeIsLine() {
    return this.camera.scale >= DETAILED_CELL || this.race.route.length <= this.race.data.maxLineCells;
  }

  colourCells() {
    const { scratch, minute, palette, onRoute, routeIsLine } = this;
    const { kinds, hazard, walker } = this.race;
    const { firstRow, endRow, firstCol, endCol } = this.view;
    const [width, height] = [endCol - firstCol, endRow - firstRow];
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(scratch.canvas, { width, height });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    const { oldHazard, newHazard } = palette;
    const shades = Uint32Array.from({ length: SHADES }, (_, shade) =>
      pixel(oldHazard.map((old, i) => old + ((newHazard[i] - old) * shade) / (SHADES - 1))),
    );
    const shadesPerMinute = (SHADES - 1) / Math.max(minute, 1);
    const [wall, floor, reached, portal, trail] = [
      palette.wall, palette.floor, palette.reached, palette.portal, palette.trail,
    ].map(pixel);
    const colourPortals = this.camera.scale < DETAILED_CELL;

    for (let row = firstRow, index = 0; row < endRow; row++) {
      const first = row * this.camera.cols + firstCol;
      for (let cell = first; cell < first + width; cell++) {
        let colour = floor;
        if (kinds[cell] === WALL) colour = wall;
        else if (hazard[cell] <= minute) colour = shades[(hazard[cell] * shadesPerMinute) | 0];
        else if (colourPortals && kinds[cell] === PORTAL) colour = portal;
        else if (walker[cell] <= minute) colour = onRoute[cell] && !routeIsLine ? trail : reached;
        pixels[index++] = colour;
      }
    }
    scratch.putImageData(this.image, 0, 0);
  }

  showColours() {
    const { pen, reduced } = this;
    const { left, top, across, down } = this.frame;
    const { width, height } = this.image;
    // Walls on every other row would beat against the pixels, so tiny cells are averaged in pairs.
    const [pairedWidth, pairedHeight] = [[width, across], [height, down]].map(([cells, size]) =>
      size * devicePixelRatio < 1.5 ? cells / 2 : cells,
    );
    Object.assign(reduced.canvas, { width: Math.ceil(pairedWidth), height: Math.ceil(pairedHeight) });
    reduced.drawImage(this.scratch.canvas, 0, 0, pairedWidth, pairedHeight);

    const [x, y] = [left + this.view.firstCol * across, top + this.view.firstRow * down];
    pen.imageSmoothingEnabled = Math.max(across, down) * devicePixelRatio < 3;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(reduced.canvas, 0, 0, pairedWidth, pairedHeight, x, y, width * across, height * down);
    pen.strokeStyle = "#8b92a0";
    pen.strokeRect(left - 0.5, top - 0.5, this.camera.cols * across + 1, this.camera.rows * down + 1);
  }

  hatchCells() {
    const { across, down } = this.frame;
    const [lines, hatching] = [new Path2D(), new Path2D()];
    const stripes = Math.max(1, Math.round(across / 12));
    this.eachCellInView((cell, left, top) => {
      if (this.race.kinds[cell] === WALL) return;
      lines.rect(left, top, across, 1);
      lines.rect(left, top, 1, down);
      if (this.race.hazard[cell] > this.minute) return;
      for (let stripe = 1; stripe < 2 * stripes; stripe++) {
        const [near, far] = [Math.max(0, stripe / stripes - 1), Math.min(1, stripe / stripes)];
        hatching.moveTo(left + near * across, top + far * down);
        hatching.lineTo(left + far * across, top + near * down);
      }
    });
    this.pen.fillStyle = css(this.palette.wall, 0.18);
    this.pen.fill(lines);
    this.stroke(hatching, css(this.palette.hazardInk, 0.16), 1);
  }

  /**
   * @param {Path2D} path
   * @param {string} style
   * @param {number} width
   * @param {number[]} dashes
   */
  stroke(path, style, width, dashes = []) {
    this.pen.strokeStyle = style;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke(path);
    this.pen.setLineDash([]);
  }

  /** The part that is walked is bold, and the rest faint. */
  drawRoute() {
    const { route, data } = this.race;
    const progress = this.race.progress(this.minute);
    const width = clamp(this.camera.scale / 9, 2.5, 7);
    if (this.routeIsLine) {
      const [walked, ahead] = [this.trace(0, progress), this.trace(progress, route.length - 1)];
      const last = this.minute >= data.decisiveMinute ? walked : ahead;
      last.moveTo(...this.centre(route[route.length - 1]));
      last.lineTo(...this.end());
      this.stroke(ahead, css(this.palette.route, 0.4), width * 0.6);
      this.stroke(walked, "#fffc", width + 3);
      this.stroke(walked, css(this.palette.route), width);
    }
    for (const index of this.jumps) {
      const [[x0, y0], [x1, y1]] = [this.centre(route[index]), this.centre(route[index + 1])];
      const arc = new Path2D();
      arc.moveTo(x0, y0);
      // Bowed, so as not to be taken for a walk along a row or column.
      const { left, top, across, down } = this.frame;
      const bendX = clamp((x0 + x1) / 2 + (y1 - y0) / 6, left, left + data.cols * across);
      const bendY = clamp((y0 + y1) / 2 - (x1 - x0) / 6, top, top + data.rows * down);
      arc.quadraticCurveTo(bendX, bendY, x1, y1);
      const taken = index < progress;
      if (taken) this.stroke(arc, "#fffc", width + 3);
      this.stroke(arc, css(this.palette.jump, taken ? 1 : 0.45), width * (taken ? 1 : 0.6), [9, 6]);
    }
  }

  /**
   * The steps in view between two indices of the route.
   * @param {number} first
   * @param {number} last
   * @returns {Path2D}
   */
  trace(first, last) {
    const { route, data } = this.race;
    const { firstRow, endRow, firstCol, endCol } = this.view;
    const path = new Path2D();
    let joined = false;
    for (let index = first; index < last; index++) {
      const [row, col] = [Math.floor(route[index] / data.cols), route[index] % data.cols];
      const near = row >= firstRow - 1 && row <= endRow && col >= firstCol - 1 && col <= endCol;
      const drawn = near && data.moves[index] !== "J";
      if (drawn && !joined) path.moveTo(...this.centre(route[index]));
      if (drawn) path.lineTo(...this.centre(route[index + 1]));
      joined = drawn;
    }
    return path;
  }

  /** @returns {[number, number]} Where the route stops: on the edge, if it leaves the grid. */
  end() {
    const { focus, ending, lastMove } = this.race.data;
    const [x, y] = this.centre(focus);
    const [right, down] = ending === "escaped" && lastMove ? OFFSETS[lastMove] : [0, 0];
    return [x + (right * this.frame.across) / 2, y + (down * this.frame.down) / 2];
  }

  drawMarkers() {
    const { marked, kinds, route, data } = this.race;
    /** @type {(marker: Marker, cell: number, least: number) => void} */
    const mark = (marker, cell, least) =>
      this.place(marker, this.centre(cell), least, data.cells[cell].replace(".", ""));
    const marker = data.hazard ? data.markers.hazard : data.markers.portal;
    if (this.camera.scale >= DETAILED_CELL) {
      this.eachCellInView((cell) => {
        if (kinds[cell] === HAZARD || kinds[cell] === PORTAL) mark(marker, cell, 0.45);
      });
    } else {
      const used = this.jumps.flatMap((index) => [route[index], route[index + 1]]);
      for (const cell of marked.length <= data.maxMarkers ? marked : used) mark(marker, cell, 0.7);
    }
    if (data.goal !== null) mark(data.markers.goal, data.goal, 0.8);
    mark(data.markers.start, data.start, 0.8);
  }

  /** A ring on the walker's cell, a cross where it is cut off, or an arrow where it leaves. */
  drawWalker() {
    const { ending, lastMove, markers, decisiveMinute } = this.race.data;
    if (this.minute >= decisiveMinute && lastMove) {
      const [right, down] = OFFSETS[lastMove];
      if (ending === "cut-off") this.place(markers.caught, this.end(), 0.9);
      else this.place(markers.arrow, this.end(), 0.9, "", Math.atan2(down, right));
      return;
    }
    const ring = new Path2D();
    const radius = clamp(this.camera.scale * 0.24, 11, 21);
    ring.arc(...this.centre(this.race.focus(this.minute)), radius, 0, 2 * Math.PI);
    this.stroke(ring, "#fff", 6);
    this.stroke(ring, css(this.palette.walkerInk), 3);
  }

  /**
   * @param {Marker} marker
   * @param {[number, number]} point
   * @param {number} leastSize
   * @param {string} letter
   * @param {number} angle
   */
  place(marker, point, leastSize, letter = "", angle = 0) {
    const { pen } = this;
    const size = clamp(this.camera.scale / 50, leastSize, 1.6);
    const outline = new Path2D(marker.outline);
    pen.save();
    pen.translate(...point);
    pen.rotate(angle);
    pen.scale(size, size);
    pen.fillStyle = css(marker.fill);
    pen.fill(outline);
    this.stroke(outline, "#fff", 1.5);
    Object.assign(pen, { fillStyle: "#fff", font: `bold 14px ${FONT}`, textAlign: "center" });
    pen.fillText(letter, 0, 5);
    pen.restore();
  }

  numberCells() {
    const { pen, minute, palette } = this;
    const { across, down } = this.frame;
    const size = clamp(across / 4.4, 9, 16);
    Object.assign(pen, { font: `bold ${size}px ${FONT}`, textAlign: "left", fillStyle: css(palette.walkerInk) });
    this.eachCellInView((cell, left, top) => {
      const arrival = this.race.walker[cell];
      if (arrival <= minute) pen.fillText(`${arrival}`, left + 3, top + size + 1, across - 5);
    });
    Object.assign(pen, { font: `italic ${size}px ${FONT}`, textAlign: "right", fillStyle: css(palette.hazardInk) });
    this.eachCellInView((cell, left, top) => {
      const arrival = this.race.hazard[cell];
      if (arrival <= minute) pen.fillText(`${arrival}`, left + across - 4, top + down - 4, across - 5);
    });
  }

  /** Numbers the rows and columns along the grid, or along the view where the grid runs past it. */
  drawRulers() {
    const { pen, camera, view } = this;
    const { left, top, across, down } = this.frame;
    const [x, y] = [Math.max(left, PADDING), Math.max(top, PADDING / 2)];
    if (left < x) pen.clearRect(0, 0, x, camera.height);
    if (top < y) pen.clearRect(0, 0, camera.width, y);
    /** @type {(first: number, end: number, pitch: number) => number[]} */
    const numbers = (first, end, pitch) => {
      const room = 12 + 8 * `${end}`.length;
      const stride = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000].find((n) => n * pitch >= room);
      const all = Array.from({ length: end - first }, (_, index) => first + index + 1);
      return all.filter((number) => number % (stride ?? 5000) === 0 || (number === 1 && stride !== 2));
    };
    const fillStyle = getComputedStyle(pen.canvas).color;
    Object.assign(pen, { font: `11px ${FONT}`, textAlign: "center", fillStyle });
    for (const number of numbers(view.firstCol, view.endCol, across)) {
      const at = left + (number - 0.5) * across;
      if (at >= x) pen.fillText(`${number}`, at, y - 6);
    }
    pen.textAlign = "right";
    for (const number of numbers(view.firstRow, view.endRow, down)) {
      const at = top + (number - 0.5) * down;
      if (at >= y) pen.fillText(`${number}`, x - 6, at + 4);
    }
  }
}
