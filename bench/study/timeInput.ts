import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** A quick reader's pause between two keys. */
const PAUSE_MS = 250;

/** The result has come when the text of `changes` is another, and `shows` is on the page. Both are selectors. */
export interface Result {
  changes: string;
  shows?: string;
}

export const ROUND = { changes: ".round-bar h2", shows: ".reply" };
export const DEBATE = { changes: "[aria-label=Question]", shows: ".reply" };

/** A debate is on screen with its place in the study, so the keys step on from it. */
export const OPENED = { changes: ".screen-header .numeric", shows: ".reply" };

export async function untilOpened(page: Page): Promise<void> {
  // By frame: a locator would look again only after pauses of up to half a second.
  const all = (parts: string[]) => parts.every((part) => document.querySelector(part));
  await page.waitForFunction(all, Object.values(OPENED), { timeout: 0 });
}

/** Milliseconds from the last key or click of `act` until the frame that holds its result has been painted. */
export async function timeInput(page: Page, result: Result, act: () => Promise<unknown>): Promise<number> {
  await setTimeout(PAUSE_MS);
  const stopwatch = await page.evaluateHandle(({ changes, shows = changes }) => {
    const before = document.querySelector(changes)?.textContent;
    const listening = new AbortController();
    const inputs: number[] = [];
    for (const type of ["keydown", "pointerup", "input"]) {
      const options = { capture: true, signal: listening.signal };
      addEventListener(type, ({ timeStamp }) => inputs.push(timeStamp), options);
    }
    const elapsed = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const now = document.querySelector(changes)?.textContent;
        if (now === undefined || now === before || !document.querySelector(shows)) return;
        observer.disconnect();
        // A task that is posted in a frame runs once that frame has been laid out and painted.
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now() - Math.max(...inputs)), {
            priority: "user-blocking",
          }),
        );
      });
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
    return { elapsed: elapsed.finally(() => listening.abort()) };
  }, result);
  await act();
  const late = setTimeout(60_000, null, { ref: false });
  const elapsed = await Promise.race([stopwatch.evaluate(({ elapsed }) => elapsed), late]);
  if (elapsed === null) throw new Error(`${result.changes} did not change within a minute.`);
  return elapsed;
}

export const timeKey = (page: Page, key: string, result: Result) =>
  timeInput(page, result, () => page.keyboard.press(key));
