import { contentId } from "../debate/contentId";
import type { Turn } from "../debate/transcript";

/** Tells debates apart by their replies alone. The turns must be in order of round and debater. */
export const fingerprintOf = (turns: readonly Turn[]) =>
  contentId(turns.map(({ round, debater, call }) => [round, debater, call.text]));
