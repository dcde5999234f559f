// Looks at the pictures that browser.rs has put in the folder given as the argument.
// Inside `page.evaluate`, `race`, `camera` and `board` are those of the page's own script.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = process.argv[2];
const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)))
    .find(existsSync);
assert(executablePath, "no Chromium on PATH: set CHROMIUM to its full path");

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

const complaints = [];
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.stack));
page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
page.on("request", (request) => {
  const ownFile = request.isNavigationRequest() && request.url().startsWith("file:");
  if (!ownFile && !request.url().startsWith("data:")) complaints.push(`asked for ${request.url()}`);
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));

const open = (name) => page.goto(pathToFileURL(join(folder, name)).href);
const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const button = (name) => page.getByRole("button", { name, exact: true });
const slider = page.getByRole("slider", { name: "Minute" });
const minute = async () => Number(await slider.inputValue());
const status = () => page.getByRole("status").textContent();
const snapshot = () => page.evaluate(() => document.querySelector("canvas").toDataURL());

/** What the canvas shows in some cells: # wall, * hazard, w within reach, . floor. */
function look(first, count) {
  return page.evaluate(
    ([first, count]) => {
      const { across, down } = camera.frame;
      const symbol = (cell) => {
        // The top right corner is clear of the route, the markers and short numbers.
        const [x, y] = board.centre(cell);
        const [red, , blue] = board.pen.getImageData(x + 0.42 * across, y - 0.38 * down, 1, 1).data;
        if (red > blue + 50) return "*";
        if (red < 100) return "#";
        return blue > red + 25 ? "w" : ".";
      };
      return Array.from({ length: count }, (_, index) => symbol(first + index)).join("");
    },
    [first, count],
  );
}

test("each step moves the fire and the walker by one cell", async () => {
  await open("fire.html");
  const frames = ["#*.w....", "#**ww...", "#***ww..", "#****ww.", "#*****ww", "#******w"];
  for (const [index, frame] of frames.entries()) {
    assert.deepEqual([await minute(), await look(8, 8)], [index, frame]);
    await button("Step forward").click();
  }
  assert.equal(await status(), "Minute 5: the walker steps out of the grid from row 2, column 8.");

  await button("Step back").click();
  assert.equal(await look(8, 8), frames[4]);
  const keys = { Home: 0, ArrowRight: 1, PageUp: 2, End: 5, ArrowLeft: 4, PageDown: 3 };
  for (const [key, index] of Object.entries(keys)) {
    await press(key);
    assert.deepEqual([await minute(), await look(8, 8)], [index, frames[index]], key);
  }
  await slider.fill("1");
  assert.equal(await look(8, 8), frames[1]);
  await press("ArrowRight");
  assert.equal(await look(8, 8), frames[2], "a key on the slider counts once");
  await page.getByRole("spinbutton").fill("99");
  await press("Enter");
  assert.equal(await look(8, 8), frames[5]);
});

test("space plays to the end, and pauses", async () => {
  await open("fire.html");
  await page.getByRole("combobox").selectOption("1");
  await press("Space");
  await button("Pause").waitFor();
  await press("Space");
  const paused = await minute();
  await page.waitForTimeout(1100);
  assert.equal(await minute(), paused);

  await page.getByRole("combobox").selectOption("5");
  await button("Play").press("Space");
  await page.getByText("Minute 5:").waitFor();
  await button("Play").waitFor();
});

test("a walker who is cut off is shown where and when", async () => {
  await open("cut-off.html");
  await press("ArrowRight", "ArrowRight");
  assert.match(await status(), /^Minute 2: the walker is cut off at row 2, column 4/);
  assert.equal(await look(7, 7), "#ww***#");
  await press("End");
  assert.deepEqual([await status(), await look(7, 7)], ["Minute 4: no safe cell is left.", "#*****#"]);
});

test("a jump crosses the wall, and a cell tells its minutes", async () => {
  await open("portals.html");
  await slider.fill("2");
  assert.equal(await look(0, 7), "www#...");
  await press("ArrowRight");
  assert.equal(await look(0, 7), "www#w..");
  assert.match(await status(), /jumps from row 1, column 3 to row 1, column 5/);

  const [x, y] = await page.evaluate(() => board.centre(5));
  await page.locator("canvas").hover({ position: { x, y } });
  await page.getByText("Row 1, column 6: the walker gets there at minute 4.").waitFor();
});

test("a file name stays text", async () => {
  const name = "</script><img src=x onerror=alert(1)>&␇";
  await open("hostile.html");
  assert.equal(await page.locator("#source").textContent(), name);
  assert.equal(await page.title(), `${name} · gridescape`);
  await open("hostile.svg");
  assert((await page.evaluate(() => document.documentElement.textContent)).includes(name));
});

test("a full-size snake can be followed minute by minute", async () => {
  await open("snake.html");
  assert(Number(await slider.getAttribute("max")) > 400_000);
  const atFirst = await snapshot();
  await slider.fill("300000");
  const whole = await snapshot();
  assert.notEqual(whole, atFirst);

  await press("f");
  const next = await page.evaluate(() => race.route[300_001]);
  assert.equal(await look(next, 1), ".");
  await press("ArrowRight");
  assert.notEqual(await look(next, 1), ".");

  await press("ArrowLeft");
  const seen = new Set([whole, await snapshot()]);
  for (const key of ["-", "s", "+"]) {
    await press(key);
    seen.add(await snapshot());
  }
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(300, 200);
  await page.mouse.up();
  assert.equal(seen.add(await snapshot()).size, 6, "each zoom and pan shows something new");
  await press("0");
  assert.equal(await snapshot(), whole);
});

test("the largest grid, crowded with portals, replays", async () => {
  await open("crowd.html");
  const atFirst = await snapshot();
  await press("End");
  assert.match(await status(), /is safe/);
  assert.notEqual(await snapshot(), atFirst);
});

test("the page has the library's minutes for every cell, on every judge", async () => {
  for (const { name, minutes, walker, hazard } of JSON.parse(readFileSync(join(folder, "samples.json")))) {
    await open(`${name}.html`);
    const found = await page.evaluate(() =>
      [race.walker, race.hazard].map((all) => Array.from(all, (one) => (one === NEVER ? null : one))),
    );
    assert.deepEqual(found, [walker, hazard], name);
    await press("End");
    if (minutes !== null) assert.equal(await minute(), minutes, name);
    assert.doesNotMatch(await status(), /undefined|NaN/, name);
  }
});

test("the still pictures are well formed, and their images load", async () => {
  for (const [name, images] of Object.entries({ fire: 0, "cut-off": 0, portals: 0, snake: 1, crowd: 1 })) {
    await open(`${name}.svg`);
    const found = await page.evaluate(async () => {
      const images = [...document.querySelectorAll("image")];
      await Promise.all(images.map((image) => image.decode()));
      return [document.querySelectorAll("parsererror").length, images.length];
    });
    assert.deepEqual(found, [0, images], name);
  }
});
