import { contentId } from "../../debate/contentId";
import type { Run } from "../../debate/record";
import type { Moderator } from "../../moderation/moderator";
import { DEFAULT_SETTINGS, ModeratorSettings } from "../setup";

const quoted = (word: string) => (/^[\w.:/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command line that records a run, with its defaults left out. Null for one that Moot did not record. */
export function commandLineOf(
  { spec }: Run,
  maxRound: number,
  moderators: readonly Moderator[],
): string | null {
  if (spec.kind !== "recorded") return null;
  const { debaters, sampler, seed, memory, prompts, topology = "all", shuffle, anonymise } = spec.protocol;
  const defaults = DEFAULT_SETTINGS;
  const nameOf = ({ source, name }: { source: string | null; name: string }) =>
    quoted(source ?? `${name}.gguf`);
  const models = debaters.map(({ model }) => nameOf(model));
  const words = [
    "moot run STUDY",
    ...(new Set(models).size > 1 ? models : models.slice(0, 1)).map((m) => `--model ${m}`),
  ];

  for (const [key, value] of Object.entries({
    debaters: debaters.length,
    maxRound,
    ...sampler,
    seed,
    memory,
    topology,
  })) {
    const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value !== Reflect.get(defaults, key)) words.push(`--${flag} ${value}`);
  }
  if (shuffle) words.push("--shuffle");
  if (anonymise) words.push("--anonymise");
  if (debaters.some(({ persona }) => persona))
    words.push(...debaters.map(({ persona = "" }) => `--persona ${quoted(persona)}`));
  let edited = contentId(prompts) !== contentId(defaults.prompts);
  const stop = spec.live?.method.stop;
  const live = moderators.find(({ id }) => stop?.rule === "moderator" && stop.moderator === id)?.spec;
  if (live?.kind === "model") {
    words.push(`--moderator ${nameOf(live.model)}`);
    if (live.adapter) words.push(`--adapter ${nameOf(live.adapter)}`);
    if (live.tuned) words.push("--tuned");
    if (live.view !== "round") words.push(`--view ${live.view}`);
    if (!live.constrained) words.push("--unconstrained");
    if (spec.live?.stopEarly) words.push("--stop-early");
    edited ||= contentId(live.prompts) !== contentId(ModeratorSettings.parse({}).prompts);
  }
  return [...words, ...(edited ? ["--prompts PROMPTS.json"] : [])].join(" ");
}
