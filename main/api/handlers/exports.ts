import { basename, extname } from "node:path";
import { z } from "zod";
import { formatCount } from "../../analysis/figureText";
import { namesOf } from "../../analysis/measures";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { seqOf } from "../../study/debates";
import { checkBenchmarks } from "../checkBenchmarks";
import { type Exporter, ExportOptions, FORMATS, type Format } from "../exports/exporter";
import { EXPORTS } from "../exports/exports";
import type { OpenStudy } from "../OpenStudy";
import { procedure } from "../procedure";
import { sentences } from "../wording";
import { findCases } from "./cases";

const formatsOf = (what: keyof typeof EXPORTS) => Object.keys(EXPORTS[what].writers) as Format[];
const either = (words: string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

const What = z.enum(namesOf(EXPORTS), `Choose ${either(namesOf(EXPORTS))}.`);

function writerOf(what: keyof typeof EXPORTS, path: string) {
  const extension = extname(path).slice(1).toLowerCase().replace("ndjson", "jsonl");
  const formats = formatsOf(what);
  const format = formats.find((known) => known === extension);
  const writer = format && EXPORTS[what].writers[format];
  if (writer) return { format, write: writer };
  const names = either(formats.map((known) => `*.${known}`));
  throw new UserError(`The file's extension gives the format: for ${what}, name it ${names}.`);
}

async function select(open: OpenStudy, { filter, ids }: z.output<typeof ExportOptions>) {
  const found = await findCases(open, filter);
  if (!ids) return found;
  const seqs = new Set(ids.map((id) => seqOf(open.study, id)));
  // No filter finds a branch unless it asks for branches, but its id does.
  return [...new Set([...found, ...(await open.grades.branches())])].filter(({ seq }) => seqs.has(seq));
}

export const exporting = {
  "export.kinds": procedure(z.object({}), () =>
    namesOf(EXPORTS).map((what) => ({
      what,
      about: EXPORTS[what].about,
      formats: formatsOf(what).map((extension) => ({ extension, name: FORMATS[extension] })),
    })),
  ),

  /** The format follows the file's extension. */
  "export.file": procedure(
    ExportOptions.extend({ what: What, file: z.string() }),
    async (engine, { what, file, ...options }) => {
      const { open, files } = engine;
      const path = files.path(file, "write");
      const { format, write } = writerOf(what, path);
      await checkBenchmarks(open, options.filter, what);
      const source = { ...options, engine, open, debates: await select(open, options) };
      let written = 0;
      await writeWhole(
        path,
        write(source, () => written++),
      );
      const { noun, leftOut }: Exporter = EXPORTS[what];
      return {
        message: sentences(
          `Wrote ${formatCount(written, noun)} to ${basename(path)}.`,
          leftOut?.(source, format) ?? false,
        ),
      };
    },
  ),

  /** Stores a chart that the window drew. */
  "export.picture": procedure(
    z.object({ file: z.string(), format: z.enum(["svg", "png"]), bytes: z.instanceof(Uint8Array) }),
    async ({ files }, { file, format, bytes }) => {
      const path = files.path(file, "write");
      if (extname(path).toLowerCase() !== `.${format}`) throw new UserError(`Name the file *.${format}.`);
      await writeWhole(path, [bytes]);
      return { message: `Wrote ${basename(path)}.` };
    },
  ),
};
