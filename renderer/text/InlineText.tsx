import { Formula } from "./Formula";
import { liftFormulas, PIECE_END, PIECE_START } from "./liftFormulas";
import { withFlatMatrices } from "./withFlatMatrices";

const TOKENS = new RegExp(`${PIECE_START}(\\d+)${PIECE_END}`);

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
