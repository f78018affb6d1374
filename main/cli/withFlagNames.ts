import type { Command } from "commander";

/** Fields whose option has another name. */
const OPTION_OF = new Map([
  ["flags", "flag"],
  ["models", "model"],
  ["personas", "persona"],
]);

/** The engine names a bad input by its field, as `setup.topP`. The user wrote `--top-p`. */
export const withFlagNames = (message: string, { options }: Command) =>
  message
    .replace(/^setup: /gm, "")
    .replace(
      /^(?:(?:setup|settings|hardware|filter|verdict)\.)*(\w+)(?:\.\d+)?(?=: )/gm,
      (path, field: string) =>
        options.find((option) => option.attributeName() === (OPTION_OF.get(field) ?? field))?.long ?? path,
    );
