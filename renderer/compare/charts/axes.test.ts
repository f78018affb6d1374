import fc from "fast-check";
import { expect, test } from "vitest";
import { shareAxis } from "./axes";

test("a share axis holds its shares, and each tick is where its label says", () => {
  const share = fc.oneof(
    fc.constantFrom(0, 1),
    fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
  );
  const property = fc.property(
    fc.array(share, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 2, max: 7 }),
    (shares, steps) => {
      const {
        domain: [low, high],
        ticks,
        format,
      } = shareAxis(shares, undefined, steps);
      expect(high).toBeGreaterThan(low);
      expect(shares.filter((it) => it < low - 1e-9 || it > high + 1e-9)).toEqual([]);
      for (const tick of ticks) expect(Number.parseFloat(format(tick))).toBeCloseTo(tick * 100);
    },
  );
  fc.assert(property, { seed: 1 });
});
