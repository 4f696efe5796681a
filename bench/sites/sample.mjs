/**
 * `count` of the pages in { site: [path] }, as { site, page }. The sites take turns until each runs out,
 * and a site's pages are spread evenly over its list.
 */
export function samplePages(pagesBySite, count) {
  const sites = Object.entries(pagesBySite);
  const turns = sites
    .flatMap(([site, pages]) => pages.map((_page, turn) => ({ site, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count);
  return sites.flatMap(([site, pages]) => {
    const length = turns.filter((turn) => turn.site === site).length;
    return Array.from({ length }, (_, index) => ({ site, page: pages[Math.floor((index * pages.length) / length)] }));
  });
}
