import { z } from "zod";
import { Scope } from "../analysis/caseFilter";
import { Sampler } from "../debate/call";
import { LIMITS, SLOT_LIMIT } from "../debate/limits";
import {
  DEFAULT_DEBATER_PROMPTS,
  DEFAULT_SAMPLER,
  DebaterPrompts,
  Memory,
  Topology,
} from "../debate/protocol";
import { Method } from "../moderation/method";
import { DEFAULT_MODERATOR_PROMPTS, ModeratorPrompts, View } from "../moderation/moderator";
import { LoraSettings } from "../training/loraSettings";

/** A catalogue name, an `hf:` URI, `endpoint:NAME`, or the ref of a file that was added to the library. */
export const ModelRef = z.string().trim().min(1, "Choose a model.");

/** Overrides of what is otherwise fitted to the machine. None of them starts another run. */
export const Hardware = z.object({
  gpu: z.enum(["auto", "off", "cuda", "metal", "vulkan"]).optional(),
  gpuLayers: z.number().int().min(0).optional(),
  slots: z.number().int().min(1).max(SLOT_LIMIT).optional(),
  contextSize: z.number().int().min(64).optional(),
  threads: z.number().int().min(1).optional(),
});
export type HardwareInput = z.input<typeof Hardware>;

/** The debates that a replay or a training works on. */
export const WorkScope = Scope.omit({ common: true }).default({});

export const MaxRound = z.number().int().min(0).max(LIMITS.lastRound);

export const ModeratorSettings = z.object({
  prompts: ModeratorPrompts.default(DEFAULT_MODERATOR_PROMPTS),
  view: View.default("round"),
  constrained: z.boolean().default(true),
});

export const ModeratorSetup = ModeratorSettings.extend({
  model: ModelRef,
  adapter: ModelRef.optional(),
  /** The model is a fully tuned moderator, and so counts as `trained` without an adapter. */
  tuned: z.literal(true).optional(),
});
export type ModeratorSetup = z.output<typeof ModeratorSetup>;
export type ModeratorSetupInput = z.input<typeof ModeratorSetup>;

const DEBATERS = "A debate has 2 to 8 debaters.";

const DebateSettings = z.object({
  /** By default one for each model or persona, and two at least. */
  debaters: z.number().int(DEBATERS).min(2, DEBATERS).max(8, DEBATERS).optional(),
  maxRound: MaxRound.default(5),
  maxTokens: Sampler.shape.maxTokens.default(DEFAULT_SAMPLER.maxTokens),
  temperature: Sampler.shape.temperature.default(DEFAULT_SAMPLER.temperature),
  topP: Sampler.shape.topP.default(DEFAULT_SAMPLER.topP),
  topK: Sampler.shape.topK.default(DEFAULT_SAMPLER.topK),
  minP: Sampler.shape.minP.default(DEFAULT_SAMPLER.minP),
  seed: z.number().int().default(0),
  memory: Memory.default("last"),
  prompts: DebaterPrompts.default(DEFAULT_DEBATER_PROMPTS),
  /** One for all debaters, or one for each. An empty one is none. */
  personas: z.array(z.string().trim()).max(8, DEBATERS).default([]),
  topology: Topology.default("all"),
  shuffle: z.boolean().default(false),
  anonymise: z.boolean().default(false),
  /** Ends each debate at the moderator's STOP, not at the horizon. */
  stopEarly: z.boolean().default(false),
});

export const DEFAULT_SETTINGS = { ...DebateSettings.parse({}), debaters: 2 };

export const seatCount = (setup: { debaters?: number; models: string[]; personas: string[] }) =>
  setup.debaters ?? Math.max(2, setup.models.length, setup.personas.length);

/** With fewer debaters, everyone would hear everyone. */
const FEWEST = { star: 3, ring: 4 };

export const RunSetup = DebateSettings.extend({
  /** One for all debaters, or one for each. */
  models: z.array(ModelRef).min(1).max(8, DEBATERS),
  /** Listens while the debates are recorded. */
  moderator: ModeratorSetup.optional(),
  hardware: Hardware.default({}),
})
  .refine((setup) => [1, seatCount(setup)].includes(setup.models.length), {
    error: "Give one model for all debaters, or one for each.",
  })
  .refine((setup) => [0, 1, seatCount(setup)].includes(setup.personas.length), {
    error: "Give one persona for all debaters, or one for each.",
  })
  .refine((setup) => setup.topology === "all" || seatCount(setup) >= FEWEST[setup.topology], {
    error: `A star needs ${FEWEST.star} debaters and a ring ${FEWEST.ring}: with fewer, everyone hears everyone.`,
  })
  .refine((setup) => !setup.shuffle || seatCount(setup) > 2 || (setup.anonymise && setup.memory !== "none"), {
    error: "With two debaters each reads one reply, so there is nothing to shuffle.",
  })
  .refine(({ stopEarly, moderator }) => !stopEarly || moderator, {
    error: "Ending debates at STOP needs a moderator.",
  });
export type RunSetup = z.output<typeof RunSetup>;
export type RunSetupInput = z.input<typeof RunSetup>;

const NO_REPO = "Give a Hugging Face id, such as Qwen/Qwen2.5-1.5B-Instruct.";

export const LoraOrder = z
  .object({
    base: z
      .object({
        repo: z
          .string()
          .trim()
          .regex(/^\w[\w.-]*\/\w[\w.-]*$/, NO_REPO)
          .optional(),
        folder: z.string().optional(),
        /** The GGUF that runs the adapter. Default: the catalogue's for this checkpoint, or else a conversion. */
        model: ModelRef.optional(),
        convert: z.enum(["q8_0", "f16"]).optional(),
      })
      .refine(({ repo, folder }) => repo ?? folder, NO_REPO),
    settings: LoraSettings.prefault({}),
    prompts: ModeratorSettings.shape.prompts,
    scope: WorkScope,
    file: z.string().optional(),
    warmFile: z.string().optional(),
    add: z.boolean().default(true),
    /** Short, since its ablations are named after it. */
    name: Method.shape.name.max(50).optional(),
    hardware: Hardware.default({}),
  })
  .refine(({ warmFile, settings }) => !warmFile || settings.warmSteps > 0, {
    error: "There is no warm start to write: give it some steps.",
  });
export type LoraOrder = z.output<typeof LoraOrder>;
