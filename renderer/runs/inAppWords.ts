// The engine words its remedies for the command line. Here they name the controls instead.
const REMEDIES: [RegExp, string][] = [
  [/with --gold-as \w+( or --gold-as \w+)*/g, "under “Gold is given as”"],
  [/with --decimal-mark comma or --decimal-mark point/g, "under “Decimal mark”"],
  [/with --question-column/g, "under “Question”"],
  [/with --gold-column/g, "under “Gold answer”"],
  [/pass --no-header/g, "untick “The first row is a header”"],
  [/pass --replace/g, "edit that one"],
  [/ \(--name\)/g, ""],
  // A list of debates leads with their ids, which only commands take.
  [/^[\da-f]{20} (?=")/gm, "• "],
];

/** The folders before a file's name, where a line begins with a path. */
const FOLDERS = /^(?:[A-Z]:|\\)?[\\/](?:[^\\/:\n"]+[\\/])*/gm;

export const inAppWords = (message: string) =>
  REMEDIES.reduce((text, [flag, control]) => text.replace(flag, control), message.replace(FOLDERS, ""));
