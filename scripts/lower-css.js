// Rewrites the page's CSS for the oldest browsers that it runs in, so that `style.css` can be written for new ones.

import { transform } from "lightningcss";

/** Lightning CSS packs a version into three bytes. @param {number} major */
const version = (major) => major << 16;

/** `assets/boot.js` turns away any that are older. */
const OLDEST = { safari: version(16), ios_saf: version(16), chrome: version(108), firefox: version(121) };

/** `light-dark()` becomes variables that are set beside `color-scheme`, and in these browsers a backdrop inherits none. */
const BACKDROP_SCHEME = `
  ::backdrop { color-scheme: light dark; }
  [data-theme="light"] ::backdrop { color-scheme: light; }
  [data-theme="dark"] ::backdrop { color-scheme: dark; }`;

/** In minified CSS: `content:`, what is shown, a slash, and the text that a screen reader gets instead. */
const CONTENT_WITH_ALT_TEXT = /(?<=[{;])content:((?:"(?:[^"\\]|\\.)*"|\([^()]*\)|[^"(;}/])+)\//g;

/** What Lightning CSS makes of `(width < 360px)`, alone or in brackets of its own. */
const NEGATED_SIZE = /(\()?not \((min|max)-(width|height):([\d.]+)(px|r?em)\)(\))?/g;

/** Safari reads `not (…)` only from 16.4, so "not 360px or more" becomes "359.98px or less". @param {string} query */
function withoutNegation(query) {
  return query.replace(NEGATED_SIZE, (_, opening, limit, side, size, unit, closing = "") => {
    const step = unit === "px" ? 0.02 : 0.001;
    const [opposite, bound] = limit === "min" ? ["max", Number(size) - step] : ["min", Number(size) + step];
    return `(${opposite}-${side}:${Number(bound.toFixed(3))}${unit})${opening ? "" : closing}`;
  });
}

/** @param {string} css */
export function lowerCss(css) {
  const code = Buffer.from(css + BACKDROP_SCHEME);
  const lowered = String(transform({ filename: "style.css", code, minify: true, targets: OLDEST }).code);
  // Lightning CSS leaves alt text alone. A browser that cannot read it uses the declaration before.
  return lowered.replace(CONTENT_WITH_ALT_TEXT, "content:$1;$&").replace(/@media[^{]*/g, withoutNegation);
}

/** @param {string} html */
export const lowerStyles = (html) =>
  html.replace(/(<style[^>]*>)(.*?)(?=<\/style>)/gs, (_, tag, css) => tag + lowerCss(css));
