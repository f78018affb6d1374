import { UserError } from "../../debate/UserError";

/** A working server turned down this one prompt. Its debate cannot go on, but the others can. */
export class RefusedPrompt extends UserError {}
