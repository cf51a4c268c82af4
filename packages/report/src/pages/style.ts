/** The one style sheet. Blue and orange stay apart for colour-blind readers. */
export const STYLE: string = `
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f4f6f8; --ink: #1b2129; --muted: #59636f; --line: #d9dee4; --marked: #fff4cf;
  --in-scope: #1668c1; --out-of-scope: #c85200;
  --series-0: #1668c1; --series-1: #c85200; --series-2: #00805f; --series-3: #a93f8e; --series-4: #7d6b00;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12161b; --panel: #1c222a; --ink: #e6eaef; --muted: #9ba6b2; --line: #333c47; --marked: #3a3217;
    --in-scope: #62aefc; --out-of-scope: #ff9b54;
    --series-0: #62aefc; --series-1: #ff9b54; --series-2: #3fd0a6; --series-3: #e58fd0; --series-4: #e0cf55;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 64rem; margin: 0 auto; padding: 2rem 1rem 4rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.2; }
h2 { margin: 3rem 0 0.5rem; font-size: 1.3rem; }
h3 { margin: 2rem 0 0.25rem; font-size: 1.1rem; }
a { color: var(--in-scope); }
.contents { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin: 1rem 0 0; padding: 0; list-style: none; }
p { max-width: 48rem; margin: 0.5rem 0; }
.muted { color: var(--muted); }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(14rem, 45%), 1fr)); gap: 0.75rem; margin: 1.5rem 0; }
.figures > div { display: grid; grid-row: span 3; grid-template-rows: subgrid; gap: 0; }
.figures > div { padding: 0.75rem; border-radius: 0.5rem; background: var(--panel); }
.figures dt { font-size: 0.875rem; font-weight: 600; }
.figures dd { margin: 0; font-size: 1.75rem; }
.figures dd.muted { font-size: 0.8125rem; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem; }
figure { min-width: 0; margin: 1.25rem 0 0; }
figcaption { margin-bottom: 0.25rem; font-weight: 600; }
svg { width: 100%; max-width: 31rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; padding: 0; font-size: 0.875rem; list-style: none; }
.legend span { display: inline-block; width: 1.25rem; margin-right: 0.4rem; border-top: 3px solid; vertical-align: middle; }
.scroll { overflow-x: auto; }
.scroll tr { background: var(--page); }
.scroll tr > :first-child { position: sticky; left: 0; background: inherit; }
/* A long name wraps, or it would cover the figures that scroll under it. */
.scroll td.name:first-child { min-width: 7rem; white-space: normal; overflow-wrap: anywhere; }
.meanings { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: 0.25rem 1rem; margin: 0.5rem 0; font-size: 0.875rem; }
.meanings dt { font-weight: 600; }
.meanings dd { margin: 0; }
.group figure { margin-top: 0; }
.group figcaption, .group p { color: var(--muted); font-size: 0.875rem; font-weight: 400; }
.group table { table-layout: fixed; }
.group .number { width: 7rem; }
h3 .intent { font-weight: inherit; }
h3:target { background: var(--marked); }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; }
td.number, td.name { white-space: nowrap; }
.text { width: 45%; }
td.text, tr:has(.text) .intent { overflow-wrap: anywhere; }
.word { display: inline-block; margin-block: 1px; padding-inline: 0.2rem; border-radius: 0.2rem; }
.word small { margin-left: 0.2rem; }
.intent { font-weight: 500; }
.scroll tr[aria-current] { background: var(--marked); font-weight: 600; }
mark { padding-inline: 0.2em; border-radius: 0.2em; background: #fbbf2444; color: inherit; }
summary { margin-top: 0.75rem; cursor: pointer; }
@media (max-width: 30rem) {
  table { font-size: 0.75rem; }
  th, td { padding-inline: 0.25rem; }
  /* A user's text gets a line of its own, above the other cells of its row. */
  tr:has(.text) { display: flex; flex-wrap: wrap; padding-block: 0.3rem; border-bottom: 1px solid var(--line); }
  tr:has(.text) > * { flex: 1 1 0; min-width: 0; padding-block: 0.1rem; border: 0; }
  tr:has(.text) > .number { flex: 0 0 5.75rem; }
  tr:has(.text) > .text { flex: 0 0 100%; order: -1; font-size: 0.875rem; }
  tr:has(.text) > :not(.text) { color: var(--muted); overflow-wrap: anywhere; }
}
`;
