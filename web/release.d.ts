/** What `build.js` defines at the top of `site/keeper.js`. */
declare const RELEASE: { version: string; files: string[]; reader: string[] };
