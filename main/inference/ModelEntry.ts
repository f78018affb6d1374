import { z } from "zod";
import { Endpoint } from "./endpoint/Endpoint";

/** One row of the model library. It holds no path, so the window may see it. */
export const ModelEntry = z.object({
  /** A catalogue name, an `hf:` URI, `endpoint:NAME`, or `sha256:…` for a file that the user added. */
  ref: z.string(),
  name: z.string(),
  description: z.string(),
  sizeBytes: z.number(),
  /** Where more is downloaded than is kept. */
  downloadBytes: z.number().optional(),
  /** `partial`: a download can be resumed. `missing`: an added file has since moved or changed. */
  state: z.enum(["ready", "absent", "partial", "missing"]),
  sha256: z.string().nullable(),
  kind: z.enum(["model", "adapter"]),
  /** Where it would run: wholly on the GPU, partly on it, on the CPU, nowhere, or on a server. */
  fit: z.enum(["gpu", "partial", "cpu", "no", "remote"]),
  recommended: z.boolean(),
  endpoint: Endpoint.optional(),
});
export type ModelEntry = z.infer<typeof ModelEntry>;
