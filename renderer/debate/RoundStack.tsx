import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { prepareTexts } from "../text/RichText";
import { type Debate, textsOf } from "./debate";

type Place = readonly [debate: Debate, round: number];
const keyOf = ([{ id }, round]: Place) => `${id} ${round}`;
const isAmong = (places: Place[], place: Place) => places.some((other) => keyOf(other) === keyOf(place));

interface RoundStackProps {
  debate: Debate;
  round: number;
  lastRound: number;
  /** The debate that follows in the list. */
  next: Debate | undefined;
  children: (...place: Place) => ReactNode;
}

/**
 * Shows one round, and while the window is idle lays out those that are one key away.
 * Formulas take longer to lay out than a frame lasts, so a step only uncovers what is ready.
 */
export function RoundStack({ debate, round, lastRound, next, children }: RoundStackProps) {
  const shown: Place = [debate, round];
  const near: Place[] = [round + 1, round - 1]
    .filter((at) => at >= 0 && at <= lastRound)
    .map((at) => [debate, at]);
  if (next && next.id !== debate.id && !next.branch) near.splice(1, 0, [next, 0]);
  // A covered round would be drawn again for every token that is streamed into it.
  const wanted = [shown, ...near.filter(([{ status }]) => status !== "open")];

  const [ready, setReady] = useState<Place[]>([]);
  const laidOut = wanted.filter((place) => place === shown || isAmong(ready, place));
  // Taking them down can wait too. A branch's are drawn beside its original, which has gone.
  const leftBehind = ready.filter((place) => !isAmong(wanted, place) && !place[0].branch);
  useEffect(() => {
    const coming = wanted.filter((place) => !laidOut.includes(place)).slice(0, 1);
    if (coming.length === 0 && leftBehind.length === 0 && isAmong(ready, shown)) return;
    const callOff = prepareTexts(coming.flatMap((place) => textsOf(...place)));
    const request = requestIdleCallback(() => setReady([...laidOut, ...coming]));
    return () => {
      callOff();
      cancelIdleCallback(request);
    };
  });

  // In a fixed order, since a sheet that moves loses its layout.
  return [...laidOut, ...leftBehind]
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b)))
    .map((place) => (
      <Sheet key={keyOf(place)} covered={place !== shown}>
        {children(...place)}
      </Sheet>
    ));
}

function Sheet({ covered, children }: { covered: boolean; children: ReactNode }) {
  const sheet = useRef<HTMLDivElement>(null);
  // Measuring makes the browser lay out what it would have skipped.
  useLayoutEffect(() => void sheet.current?.firstElementChild?.getBoundingClientRect(), []);
  return (
    <div ref={sheet} className="round-sheet" data-covered={covered || undefined}>
      {children}
    </div>
  );
}
