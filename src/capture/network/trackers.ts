// Services that count visits or show ads. A test run must not inflate their numbers. A host covers its subdomains.
import { matchesUrl, parseUrlPattern } from '../../config/values/url-pattern.ts';

const ANALYTICS = `google-analytics.com analytics.google.com googletagmanager.com clarity.ms hotjar.com hotjar.io
  cdn.segment.com api.segment.io api.mixpanel.com api-js.mixpanel.com cdn.mxpnl.com api.amplitude.com
  api2.amplitude.com cdn.amplitude.com heapanalytics.com rs.fullstory.com edge.fullstory.com mouseflow.com
  script.crazyegg.com i.posthog.com plausible.io/api/event plausible.io/js cdn.usefathom.com cloud.umami.is
  cloudflareinsights.com /cdn-cgi/rum /_vercel/insights /_vercel/speed-insights vitals.vercel-insights.com
  matomo.cloud /matomo.php /piwik.php omtrdc.net 2o7.net demdex.net mc.yandex.ru mc.yandex.com hm.baidu.com
  nr-data.net browser-intake-datadoghq.com ingest.sentry.io ingest.us.sentry.io ingest.de.sentry.io
  hs-analytics.net track.hubspot.com stats.wp.com pixel.wp.com chartbeat.net scorecardresearch.com quantserve.com
  ptengine.jp nakanohito.jp`;

const ADS = `doubleclick.net googlesyndication.com googleadservices.com googletagservices.com adservice.google.com
  google.com/pagead google.com/ccm/collect google.com/ads/ga-audiences facebook.com/tr
  connect.facebook.net/*/fbevents.js connect.facebook.net/signals bat.bing.com ads.linkedin.com snap.licdn.com
  ads-twitter.com analytics.twitter.com t.co/i/adsct analytics.tiktok.com ct.pinterest.com tr.snapchat.com
  alb.reddit.com amazon-adsystem.com adnxs.com adsrvr.org criteo.com criteo.net taboola.com outbrain.com
  pubmatic.com rubiconproject.com openx.net adroll.com s.yimg.jp/images/listing b92.yahoo.co.jp b97.yahoo.co.jp
  b99.yahoo.co.jp yjtag.jp tr.line.me microad.jp i-mobile.co.jp`;

export const TRACKERS = `${ANALYTICS} ${ADS}`.split(/\s+/).map(parseUrlPattern);

export const isTracker = (origin: string) => matchesUrl(TRACKERS, new URL(origin));
