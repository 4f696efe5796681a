const THEME = `
:root{color-scheme:light dark;
--page:#f6f6f4;--card:#fff;--well:#f1f1ee;--line:#dfdfda;--ink:#1c1d21;--quiet:#5d6069;--link:#2450c4;
--red:#b3231f;--red-wash:#fde8e6;--green:#146c3c;--green-wash:#dff4e5;--amber:#855000;--amber-wash:#fdf0d2;
--violet:#5b3cc0;--violet-wash:#eee9fd;--blue-wash:#e5edfd;
--same:#3a9d66;--changed:#eaa31c;--error:#dc4740}
@media screen and (prefers-color-scheme:dark){:root{
--page:#131417;--card:#1c1d22;--well:#26282e;--line:#33353d;--ink:#ececef;--quiet:#a4a7b2;--link:#93b2ff;
--red:#ffa49d;--red-wash:#47201f;--green:#85dea8;--green-wash:#163725;--amber:#f5c76b;--amber-wash:#3d2e0f;
--violet:#c5b4ff;--violet-wash:#2f2752;--blue-wash:#1e2b4d}}
[data-status=same]{--solid:var(--same);--tone:var(--green);--wash:var(--green-wash)}
[data-status=changed]{--solid:var(--changed);--tone:var(--amber);--wash:var(--amber-wash)}
[data-status=error]{--solid:var(--error);--tone:var(--red);--wash:var(--red-wash)}
[data-kind=number],[data-kind=changed]{--tone:var(--amber);--wash:var(--amber-wash)}
[data-kind=added],[data-kind=accepted]{--tone:var(--green);--wash:var(--green-wash)}
[data-kind=breakage],[data-kind=removed],[data-kind=redirect],[data-kind=step]{--tone:var(--red);--wash:var(--red-wash)}
[data-kind=text],[data-kind=moved],[data-kind=title],[data-kind=link],[data-kind=form]{--tone:var(--link);--wash:var(--blue-wash)}
[data-kind=visual],[data-kind=style],[data-kind=image],[data-kind=font],[data-kind=canvas]{--tone:var(--violet);--wash:var(--violet-wash)}
`;

// The Japanese fonts are named, or an English page would draw kanji in their Chinese forms.
const BASE = `
*{box-sizing:border-box;margin:0}
body{max-width:76rem;margin:auto;padding:0 clamp(.75rem,3vw,2rem);background:var(--page);color:var(--ink);
font:.9375rem/1.55 -apple-system,BlinkMacSystemFont,"Segoe UI",Roboto,"Noto Sans","Hiragino Sans","Yu Gothic UI","Noto Sans CJK JP",sans-serif;
overflow-wrap:anywhere;-webkit-text-size-adjust:100%}
ul{padding:0;list-style:none}
a{color:var(--link);text-underline-offset:.2em;text-decoration-thickness:1px}
:focus-visible{outline:2px solid var(--link);outline-offset:2px}
code{font:.8125rem ui-monospace,SFMono-Regular,Menlo,Consolas,monospace;color:var(--quiet)}
del,ins,mark{padding:.08em .25em;border-radius:.25em;font-weight:600;text-decoration:none;unicode-bidi:isolate;
-webkit-box-decoration-break:clone;box-decoration-break:clone}
del{color:var(--red);background:var(--red-wash)}
ins{color:var(--green);background:var(--green-wash)}
mark{color:var(--link);background:var(--blue-wash)}
summary,label{cursor:pointer}
section{margin-top:2.5rem;scroll-margin-top:1rem}
h2{margin-bottom:.75rem;font-size:1.125rem}
h3{font-size:1rem;font-weight:600}
h4,figcaption,dt{color:var(--quiet);font-size:.8125rem;font-weight:400}
h4{margin:1.5rem 0 .5rem;color:var(--ink);font-size:.875rem;font-weight:700}
footer{padding:3rem 0 2rem;color:var(--quiet);font-size:.8125rem}
`;

const HEADER = `
header{padding-top:clamp(1.5rem,5vw,3rem)}
.brand{display:flex;gap:.75rem;align-items:center;font-weight:700;letter-spacing:-.01em}
.verdict{padding:.15rem .7rem;border-radius:1rem;background:var(--wash);color:var(--tone);font-size:.8125rem;letter-spacing:0}
h1{margin:.75rem 0;font-size:clamp(1.5rem,4vw,2.25rem);line-height:1.2;letter-spacing:-.02em;text-wrap:balance}
.bar{display:block;width:100%;height:.5rem;margin:1.5rem 0 .75rem;border-radius:.25rem}
.bar rect{fill:var(--solid)}
nav{display:flex;flex-wrap:wrap;gap:.25rem 1.5rem}
nav a{color:var(--quiet);text-decoration:none}
nav a:hover{text-decoration:underline}
nav a::before{content:"";display:inline-block;width:.6rem;height:.6rem;margin-right:.45rem;border-radius:50%;background:var(--solid)}
nav b{color:var(--ink)}
.notice{margin-top:1rem;padding:.6rem 1rem;border-radius:.5rem;background:var(--blue-wash)}
.warning{padding:.875rem 1rem;border-left:.3rem solid var(--changed);background:var(--amber-wash)}
`;

const PARTS = `
.quiet{color:var(--quiet);font-size:.875rem}
.count{margin-left:.25rem;color:var(--quiet);font-weight:400}
.lead{margin:-.5rem 0 .75rem}
.card{margin-top:.75rem;padding:var(--pad);border:1px solid var(--line);border-radius:.75rem;background:var(--card);--pad:clamp(.875rem,2.5vw,1.25rem)}
.badge{display:inline-block;flex:none;padding:.1rem .55rem;border-radius:.375rem;background:var(--wash,var(--well));color:var(--tone,var(--quiet));font-size:.75rem;font-weight:700}
.sides{display:grid;grid-template-columns:5rem minmax(0,1fr);gap:.3rem .75rem;align-items:baseline}
.facts{display:flex;flex-wrap:wrap;gap:.15rem 1.25rem;align-items:baseline}
.chips{display:flex;flex-wrap:wrap;gap:.375rem}
.chips li>*{display:block;padding:.2rem .6rem;border-radius:.375rem;background:var(--well);font-size:.8125rem;text-decoration:none}
.chips a:hover{text-decoration:underline}
.where,.where .fold,.fold>.chips,.left-out{margin-top:.4rem}
.fold>summary{padding:.15rem 0;color:var(--link);font-size:.875rem}
section>.fold{margin-top:1rem}
.rows li{display:flex;flex-wrap:wrap;gap:0 1rem;align-items:baseline;padding:.45rem 0;border-top:1px solid var(--line);scroll-margin-top:4rem}
.rows li:target{background:var(--amber-wash)}
.live{display:flex;gap:1rem;margin-left:auto;font-size:.875rem}
.fold>.rows,h3+.rows{margin-top:.6rem}
.failure h3{color:var(--red)}
.remarks>li+li{margin-top:.875rem;padding-top:.875rem;border-top:1px solid var(--line)}
.aside{margin-top:.75rem}
pre{white-space:pre-wrap}
.copy{color:var(--ink);-webkit-user-select:all;user-select:all}
`;

const FINDINGS = `
.finding>*+*{margin-top:.875rem}
.cause{padding:.5rem .75rem;border-radius:.5rem;background:var(--red-wash);font-size:.875rem}
.place{display:flex;flex-wrap:wrap;gap:.4rem .75rem;align-items:baseline}
.place .where{flex:1 1 10rem;margin-top:0}
.title{display:flex;gap:.25rem .75rem;align-items:baseline}
.title h3{font-size:1.0625rem}
.crops{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(18rem,100%),1fr));gap:.75rem}
.crops figure{padding:.5rem .75rem .75rem;border-radius:.5rem;background:var(--well)}
.crops figcaption{display:flex;gap:1rem;justify-content:space-between;margin-bottom:.4rem;white-space:nowrap}
.crops figcaption a{overflow:hidden;text-overflow:ellipsis}
.crops img,.crops .shared{margin:auto}
img,.shared{display:block;max-width:100%;height:auto;background-color:#fff;background-size:100% 100%;color:#1c1d21;
box-shadow:0 0 0 1px var(--line);print-color-adjust:exact}
.missing{padding:1rem;border:1px dashed var(--line);color:var(--quiet);font-size:.8125rem}
`;

const PAGES = `
.page{margin-top:.5rem;padding:0}
.page>summary{position:relative;display:flex;flex-wrap:wrap;gap:0 1rem;align-items:baseline;justify-content:space-between;padding:.7rem var(--pad) .7rem calc(var(--pad) + 1.25rem);list-style:none}
.page>summary::-webkit-details-marker{display:none}
.page>summary::before{content:"";position:absolute;left:var(--pad);top:1.25rem;width:.45rem;height:.45rem;border:solid var(--quiet);border-width:0 2px 2px 0;rotate:-45deg}
.page[open]>summary::before{rotate:45deg}
.detail{padding:var(--pad);border-top:1px solid var(--line);scroll-margin-top:6rem}
.changes>li{display:grid;grid-template-columns:5rem minmax(0,1fr) fit-content(25%);gap:.3rem .75rem;align-items:baseline;justify-items:start;padding:.6rem 0;border-top:1px solid var(--line)}
.numbers{grid-template-columns:7.5rem minmax(0,1fr)}
.notes .badge,.remarks .badge{margin-right:.35rem}
.notes li+li{margin-top:.4rem}
.facts label{margin-left:auto}
.shots{display:grid;grid-template-columns:repeat(3,minmax(min(17rem,85%),1fr));gap:.75rem;max-height:80vh;margin-top:.6rem;padding:0 .75rem .75rem;overflow:auto;border-radius:.5rem;background:var(--well)}
.shots figcaption{position:sticky;top:0;z-index:1;margin:0 -1px 1px;padding:.5rem 1px .4rem;background:var(--well)}
.facts:has(.actual-size:checked)+.shots{grid-template-columns:repeat(3,max-content)}
.facts:has(.actual-size:checked)+.shots .frame{max-width:none}
.frame{position:relative;width:fit-content}
.outlines{position:absolute;inset:0;width:100%;height:100%}
.outlines rect{fill:#f0202014;stroke:#e01b1b;stroke-width:1.5;vector-effect:non-scaling-stroke}
@media (max-width:40rem){
.title{flex-wrap:wrap}
.title h3{order:1;width:100%}
.changes>li{grid-template-columns:minmax(0,1fr)}
.sides{column-gap:.25rem}
.shots figure:last-child{order:-1}
}
@media print{.shots{max-height:none;grid-template-columns:repeat(3,1fr)}.finding{break-inside:avoid}}
`;

export const STYLE = THEME + BASE + HEADER + PARTS + FINDINGS + PAGES;
