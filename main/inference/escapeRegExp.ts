/** Node 20 lacks `RegExp.escape`. Python reads the result alike, so it serves in a server's pattern too. */
export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
