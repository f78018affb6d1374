import type { Command } from "commander";

/** The engine names a bad input by its field, as `setup.topP`. The user wrote `--top-p`. */
export const withFlagNames = (message: string, { options }: Command) =>
  message.replace(/^(?:(?:setup|settings|hardware)\.)+(\w+)(?=: )/gm, (path, field: string) => {
    return options.find((option) => option.attributeName() === field)?.long ?? path;
  });
