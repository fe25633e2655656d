/** A hash of the release's files. */
declare const RELEASE: string;
/** The files that the page needs, beside itself. */
declare const FILES: string[];
