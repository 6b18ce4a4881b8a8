export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1c2128; --muted: #5c6670; --rule: #e3e6ea; --hover: #f1f3f6; --awaited: #e2eefc;
  --selected: #cfe2fa; --bar: #7f9fc4; --critical: #d9730d; --failed: #c9202f; --queue: #a9b1ba;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --ink: #e4e8ed; --muted: #9aa4af; --rule: #2a3038; --hover: #1e232a; --awaited: #1b2c42;
    --selected: #264264; --bar: #55759c; --critical: #f5a142; --failed: #ff6470; --queue: #566069;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; height: 100vh; display: flex; flex-direction: column; background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
header, footer { padding: 12px 20px; }
h1 { margin: 0 0 2px; font-size: 19px; }
h1 small { margin-left: 8px; font-size: 13px; font-weight: 400; color: var(--muted); }
h2 { margin: 10px 20px 2px; font-size: 13px; color: var(--muted); }
p { margin: 2px 0; }
main > p { margin: 12px 20px; }
.muted { color: var(--muted); }
.tools, .legend { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 18px; }
.tools { margin-top: 10px; }
#filter { width: 260px; padding: 4px 8px; border: 1px solid var(--queue); border-radius: 4px; background: none; color: inherit; font: inherit; }
.legend { margin-left: auto; font-size: 13px; color: var(--muted); }
.legend b, .legend i { display: inline-block; width: 20px; height: 10px; margin-right: 6px; vertical-align: middle; }
b { background: var(--bar); border-radius: 2px; }
.critical b, b.critical { background: var(--critical); }
.failed b, b.failed { background: var(--failed); }
i, .legend i { height: 2px; background: var(--queue); }
main { flex: 1; min-height: 0; overflow: auto; }
.top { position: sticky; top: 0; z-index: 1; padding-top: 4px; background: var(--page); border-bottom: 1px solid var(--rule); }
.line { display: grid; grid-template-columns: minmax(0, min(36%, 520px)) 92px 1fr; column-gap: 12px; width: 100%; padding: 0 20px; }
.track { position: relative; height: 100%; background: linear-gradient(to right, var(--rule) 1px, transparent 1px) 0 0 / var(--tick) 100%; }
.track > * { position: absolute; }
.track b { min-width: 2px; }
.axis { height: 22px; font-size: 12px; color: var(--muted); }
.axis .track span { top: 3px; padding-left: 4px; }
.overview .name { color: var(--muted); font: 13px system-ui, sans-serif; }
.overview .track { height: min(calc(var(--lanes) * 9px), 100px); }
.overview b { top: calc(var(--lane) * 100% / var(--lanes)); height: calc(80% / var(--lanes)); min-height: 1px; border-radius: 0; cursor: pointer; }
.overview b.critical, .overview b.failed { z-index: 1; }
.row { height: 22px; align-items: center; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; content-visibility: auto; contain-intrinsic-size: auto 22px; }
.row:hover { background: var(--hover); }
.row.awaited { background: var(--awaited); }
.row.selected { background: var(--selected); }
.row b { top: 5px; height: 12px; }
.row i { top: 10px; }
.row u { top: 3px; margin: 0 6px; font: 11px/16px ui-monospace, monospace; white-space: pre; text-decoration: none; color: var(--muted); overflow: hidden; text-overflow: ellipsis; }
.name { display: flex; font: 12.5px ui-monospace, monospace; white-space: pre; }
.name em { flex: none; width: 7ch; font-style: normal; color: var(--muted); }
.name > span { overflow: hidden; text-overflow: ellipsis; direction: rtl; }
bdi { direction: ltr; }
.row.critical .name > span { font-weight: 700; }
.row.critical { box-shadow: inset 4px 0 var(--critical); }
.time { font-size: 12.5px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; color: var(--muted); }
.failed .time { color: var(--failed); }
.skipped .name { color: var(--muted); }
footer { flex: none; max-height: 30vh; overflow: auto; border-top: 1px solid var(--rule); overflow-wrap: anywhere; }
footer strong, footer button { font: 12.5px ui-monospace, monospace; }
footer strong { font-weight: 700; }
footer button { padding: 0; border: 0; background: none; color: inherit; text-align: left; text-decoration: underline; cursor: pointer; }
`;
