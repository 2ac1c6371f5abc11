// The name that this book keeps things under, apart from any other book on the same origin.
// A page has it in its markup, and boot.js puts it at the start of a worker's name.
export const BOOK = globalThis.document?.documentElement.dataset.book ?? self.name.split(" ")[0];
