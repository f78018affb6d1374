import { branches } from "./handlers/branches";
import { cases } from "./handlers/cases";
import { codebook } from "./handlers/codebook";
import { compare } from "./handlers/compare";
import { debates } from "./handlers/debates";
import { exchange } from "./handlers/exchange";
import { experiments } from "./handlers/experiments";
import { exporting } from "./handlers/exports";
import { jobs } from "./handlers/jobs";
import { labels } from "./handlers/labels";
import { lora } from "./handlers/lora";
import { methods } from "./handlers/methods";
import { models } from "./handlers/models";
import { questions } from "./handlers/questions";
import { queues } from "./handlers/queues";
import { removal } from "./handlers/removal";
import { runs } from "./handlers/runs";
import { study } from "./handlers/study";
import { training } from "./handlers/training";

export const procedures = {
  ...study,
  ...questions,
  ...runs,
  ...debates,
  ...branches,
  ...removal,
  ...experiments,
  ...methods,
  ...training,
  ...lora,
  ...compare,
  ...cases,
  ...labels,
  ...codebook,
  ...queues,
  ...exchange,
  ...exporting,
  ...models,
  ...jobs,
};
