import { Formula } from "./Formula";
import { liftFormulas, PIECE_END, PIECE_START } from "./liftFormulas";

const TOKENS = new RegExp(`${PIECE_START}(\\d+)${PIECE_END}`);

const MATRIX = /(?<=\\begin\{[a-zA-Z]?matrix\}).*?(?=\\end\{[a-zA-Z]?matrix\})/gs;

/** A list has no room for a matrix's rows, so they stand one after the other: (1 2; 3 4). */
export const withFlatMatrices = (tex: string) =>
  tex.replace(MATRIX, (body) =>
    body
      .split(/\\\\(?:\[\w+\])?/)
      .filter((row) => row.trim())
      .map((row) => row.replace(/(?<!\\)&/g, "\\ \\ "))
      .join(";\\ "),
  );

/** A line of text with its maths rendered, for lists. */
export function InlineText({ text }: { text: string }) {
  const { markdown, pieces } = liftFormulas(text);
  // Splitting on a group leaves each token's number at an odd place.
  return markdown.split(TOKENS).map((part, place) => {
    const piece = place % 2 === 1 ? pieces[Number(part)] : undefined;
    if (!piece?.formula) return piece?.source ?? part;
    return (
      <Formula key={part} tex={withFlatMatrices(piece.formula.tex)} source={piece.source} display={false} />
    );
  });
}
