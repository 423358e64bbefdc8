/**
 * Times the window in Chromium: the rate that the Generation output shows, and how long the
 * controls take to answer.
 *
 *     deno run --allow-all tests/bench/window.ts
 */
import { serveWindow } from "../support/server.ts";
import { launchChromium, openPage } from "../support/window.ts";

const SOUP = ["--random", "0.5", "--size", "2048x2048"];
const WORKLOADS = [
  { name: "glider gun", args: [], rates: [1, 7, 60, 250, 1000] },
  { name: "2048x2048 soup", args: SOUP, rates: [60, Infinity] },
];
const SECONDS = 4;
const CLICKS = 5;

/** Runs in the page. The rate is the slope between the first and last new number on the screen. */
async function watchGenerations(seconds) {
  const output = document.getElementById("generation");
  const changes = [];
  let shown = output.textContent;
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    await new Promise(requestAnimationFrame);
    if (output.textContent !== shown) changes.push([performance.now(), shown = output.textContent]);
  }
  const [[from, first], [to, last]] = [changes[0], changes.at(-1)];
  const perSecond = (count) => 1000 * count / (to - from);
  return { rate: perSecond(last - first), frames: perSecond(changes.length - 1) };
}

/** Runs in the page. Times each click on Play or Pause, to the frame that shows its outcome. */
function timeClicks() {
  const button = document.getElementById("play");
  globalThis.answers = [];
  button.addEventListener("click", async ({ timeStamp }) => {
    const label = button.textContent;
    while (button.textContent === label) await new Promise(requestAnimationFrame);
    globalThis.answers.push(performance.now() - timeStamp);
  });
}

async function measure(ui, rate) {
  await ui.click("Reset");
  await ui.type("Rate", rate === Infinity ? "" : rate);
  await ui.click("Play");
  const seen = await ui.page.evaluate(watchGenerations, SECONDS);
  for (let i = 0; i < CLICKS; i++) {
    for (const name of ["Pause", "Play"]) await ui.click(name);
  }
  await ui.named("button", "Pause").waitFor();
  const answers = await ui.page.evaluate(() => globalThis.answers.splice(0));
  answers.sort((a, b) => a - b);
  return [
    rate === Infinity ? "max" : rate,
    seen.rate.toFixed(2),
    seen.frames.toFixed(0),
    answers[answers.length >> 1].toFixed(0),
    answers.at(-1).toFixed(0),
  ];
}

function printRow(name, cells) {
  console.log(name.padEnd(16) + cells.map((cell) => String(cell).padStart(12)).join(""));
}

await using browser = await launchChromium();
console.log(`Chromium ${browser.version()}, without a GPU`);
printRow("", ["rate asked", "reached", "frames/s", "click, ms", "slowest"]);
for (const { name, args, rates } of WORKLOADS) {
  await using server = await serveWindow([...args, "--no-open"]);
  await using ui = await openPage(browser, server.address);
  await ui.page.evaluate(timeClicks);
  for (const rate of rates) printRow(name, await measure(ui, rate));
}
