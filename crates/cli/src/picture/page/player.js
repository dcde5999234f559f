// The controls: buttons, slider, keys and pointer.

/** Minutes of the race in a second. */
const SPEEDS = [1, 2, 5, 20, 100, 500, 2000, 10000, 50000, 200000];
/** The default speed is the slowest that takes no longer than this. */
const PATIENCE_SECONDS = 20;
const ZOOM_STEP = 2;
const PAN_STEP = 80;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

const canvas = element("board", HTMLCanvasElement);
const slider = element("slider", HTMLInputElement);
const minuteField = element("minute", HTMLInputElement);
const speedMenu = element("speed", HTMLSelectElement);
const statusLine = element("status", HTMLElement);

const race = new Race(JSON.parse(element("case", HTMLScriptElement).text));
const camera = new Camera(race.data.rows, race.data.cols);
const board = new Board(canvas, race, camera);
const lastMinute = race.data.lastMinute;

const state = {
  minute: 0,
  following: false,
  /** @type {number | null} The pending animation frame, while playing. */
  playing: null,
};

function render() {
  const { minute, following, playing } = state;
  camera.width = canvas.clientWidth;
  camera.height = canvas.clientHeight;
  if (following) camera.lookAt(race.focus(minute));
  board.draw(minute);
  slider.value = minuteField.value = `${minute}`;
  // A screen reader could not keep up with a replay.
  statusLine.ariaLive = playing === null ? "polite" : "off";
  const status = `Minute ${minute}: ${race.narrate(minute)}`;
  if (statusLine.textContent !== status) statusLine.textContent = status;
  element("play", HTMLElement).textContent = playing === null ? "Play" : "Pause";
  element("close-up", HTMLElement).ariaPressed = `${following}`;
}

function pause() {
  if (state.playing !== null) cancelAnimationFrame(state.playing);
  state.playing = null;
}

/** @param {number} minute */
function goTo(minute) {
  pause();
  if (!Number.isNaN(minute)) state.minute = clamp(Math.round(minute), 0, lastMinute);
}

function togglePlay() {
  if (state.playing !== null) return pause();
  if (state.minute === lastMinute) state.minute = 0;
  let [clock, before] = [state.minute, performance.now()];
  const tick = () => {
    // Frames stop while the tab is hidden, and the replay waits for them.
    const seconds = Math.min((performance.now() - before) / 1000, 1);
    before = performance.now();
    clock += seconds * Number(speedMenu.value);
    const minute = Math.min(Math.floor(clock), lastMinute);
    state.playing = minute < lastMinute ? requestAnimationFrame(tick) : null;
    if (minute === state.minute && state.playing !== null) return;
    state.minute = minute;
    render();
  };
  state.playing = requestAnimationFrame(tick);
}

function toggleFollow() {
  state.following = !state.following;
  if (state.following) camera.zoom = Math.max(camera.zoom, CLOSE_UP_CELL);
}

function fit() {
  state.following = false;
  camera.zoom = 0;
}

/**
 * @param {number} x
 * @param {number} y
 */
function pan(x, y) {
  state.following = false;
  camera.pan(x, y);
}

const leap = Math.ceil(lastMinute / 10);
/** @type {Record<string, () => void>} By key, in lower case. */
const KEYS = {
  " ": togglePlay,
  arrowleft: () => goTo(state.minute - 1),
  arrowright: () => goTo(state.minute + 1),
  pagedown: () => goTo(state.minute - leap),
  pageup: () => goTo(state.minute + leap),
  home: () => goTo(0),
  end: () => goTo(lastMinute),
  "+": () => camera.zoomBy(ZOOM_STEP),
  "=": () => camera.zoomBy(ZOOM_STEP),
  "-": () => camera.zoomBy(1 / ZOOM_STEP),
  w: () => pan(0, -PAN_STEP),
  a: () => pan(-PAN_STEP, 0),
  s: () => pan(0, PAN_STEP),
  d: () => pan(PAN_STEP, 0),
  0: fit,
  f: toggleFollow,
};
/** The key that each button stands for. */
const BUTTONS = {
  play: " ",
  back: "arrowleft",
  step: "arrowright",
  "zoom-in": "+",
  "zoom-out": "-",
  fit: "0",
  "close-up": "f",
};

for (const [id, key] of Object.entries(BUTTONS)) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    KEYS[key]();
    render();
  });
}
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const action = KEYS[key.toLowerCase()];
  const hasOwnUse =
    target === minuteField || target === speedMenu || (key === " " && target instanceof HTMLButtonElement);
  if (!action || hasOwnUse || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
  render();
});
for (const [field, type] of /** @type {const} */ ([[slider, "input"], [minuteField, "change"]])) {
  field.max = `${lastMinute}`;
  field.addEventListener(type, () => {
    goTo(field.valueAsNumber);
    render();
  });
}

/** @type {PointerEvent | null} The last event of a drag. */
let dragged = null;
/** @param {PointerEvent} event */
function inspect(event) {
  const { row, col } = camera.unproject(event.offsetX, event.offsetY);
  if (row < 0 || col < 0 || row >= camera.rows || col >= camera.cols) return;
  const cell = Math.floor(row) * camera.cols + Math.floor(col);
  element("cell", HTMLElement).textContent = race.describe(cell);
}
canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  dragged = event;
  inspect(event);
});
canvas.addEventListener("lostpointercapture", () => (dragged = null));
canvas.addEventListener("pointermove", (event) => {
  if (dragged?.pointerId !== event.pointerId) return inspect(event);
  pan(dragged.clientX - event.clientX, dragged.clientY - event.clientY);
  dragged = event;
  render();
});
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    camera.zoomBy(Math.exp(-clamp(event.deltaY, -100, 100) / 300), event.offsetX, event.offsetY);
    render();
  },
  { passive: false },
);

const usualSpeed = SPEEDS.find((speed) => speed > 1 && speed * PATIENCE_SECONDS >= lastMinute);
for (const speed of SPEEDS.filter((speed) => speed <= Math.max(lastMinute, 5))) {
  const label = `${speed} minute${speed === 1 ? "" : "s"} a second`;
  speedMenu.add(new Option(label, `${speed}`, false, speed === usualSpeed));
}
element("last", HTMLElement).textContent = `${lastMinute}`;
new ResizeObserver(render).observe(canvas);
render();
