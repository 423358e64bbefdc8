/** The window in real Chromium. */
import { chromium } from "playwright-core";
import { findProgram } from "./needs.ts";

const CHROMIUM = findProgram("chromium") ?? findProgram("google-chrome");
export const NEEDS_CHROMIUM = { Chromium: CHROMIUM };

export function launchChromium() {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}

/** Opens the page, and finds its controls by the names that a screen reader gives them. */
export async function openPage(browser, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().replace(/^blob:/, "").startsWith(address)) problems.push(request.url());
  });
  await page.goto(address);
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  const ui = {
    page,
    problems,
    named,
    click: (name) => named("button", name).click(),
    read: (name) => named("status", name).textContent(),
    /** Waits until an output has a value. */
    shows: (name, value) =>
      named("status", name).filter({ hasText: RegExp(`^${value}$`) }).waitFor(),
    async type(name, text) {
      await page.getByLabel(name, { exact: true }).fill(String(text));
      await page.keyboard.press("Enter");
    },
    [Symbol.asyncDispose]: () => context.close(),
  };
  await ui.shows("Generation", 1);
  return ui;
}
