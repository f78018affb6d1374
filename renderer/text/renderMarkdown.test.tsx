import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { liftFormulas, type Span } from "./liftFormulas";
import { renderMarkdown } from "./renderMarkdown";

const html = (text: string, mark?: Span) => renderToStaticMarkup(renderMarkdown(text, mark));
const formulas = (text: string) => liftFormulas(text).pieces.flatMap((piece) => piece.formula?.tex ?? []);

test.each([
  ["so $x^2$ and $$y$$", ["x^2", "y"]],
  [String.raw`\(a\) then \[b\]`, ["a", "b"]],
  ["with $ x + 1 $ inside", ["x + 1"]],
  [String.raw`it is \boxed{\frac{1}{2}}.`, [String.raw`\boxed{\frac{1}{2}}`]],
  [String.raw`costs $\$5$`, [String.raw`\$5`]],
  ["pays $5 and then $10", []],
  ["$5+$10=$15", []],
  ["5 $ for one and 10 $ for two", []],
  ["`$x$` in code", []],
])("finds the formulas in %s", (text, expected) => {
  expect(formulas(text)).toEqual(expected);
});

test("keeps the stars of a product, and still reads emphasis", () => {
  expect(html("2*3*4 and 2**3**4 are **big**")).toBe("<p>2*3*4 and 2**3**4 are <strong>big</strong></p>");
});

test("leaves tags, links and images as text", () => {
  expect(html("<answer>B</answer> [a](b) ![c](d) <e:f> &amp;")).toBe(
    "<p>&lt;answer&gt;B&lt;/answer&gt; [a](b) ![c](d) &lt;e:f&gt; &amp;amp;</p>",
  );
});

test("marks the span, and not an earlier copy of it", () => {
  expect(html("B? **B**", [5, 6])).toBe("<p>B? <strong><mark>B</mark></strong></p>");
});

test("marks a whole formula that holds the span", () => {
  expect(html(String.raw`$\boxed{7}$ x`, [8, 9])).toBe(
    String.raw`<p><mark><span role="math" aria-label="\boxed{7}" class="formula" data-source="$\boxed{7}$"></span></mark> x</p>`,
  );
});

test("refuses text nested too deeply to lay out", () => {
  expect(() => html(`${">".repeat(200)} a`)).toThrow(RangeError);
});

test("no text makes a link or an image, or leaks a token", () => {
  const signs = fc.constantFrom(
    ..."<>[]()!$*_`\\:\n a1|-\uE000\uE002",
    "<a href=x>",
    "<img src=x>",
    "\\(",
    "\\)",
  );
  fc.assert(
    fc.property(fc.string({ unit: signs, maxLength: 30 }), fc.nat(30), fc.nat(5), (text, start, length) => {
      expect(html(text, [start, start + length])).not.toMatch(/<(a|img)\b|[\uE000-\uE003]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
