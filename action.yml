name: pageparity
description: Compares production pages with their test twins, and tells what changed in one pull request comment.
branding:
  icon: layers
  color: green

inputs:
  # From src/config/options.ts. A default here would override pageparity.yml, so they have none.
  urls:
    description: The file that lists the pages, one a line. A URL in its place is one page.
  sitemap:
    description: Production's sitemap, as a URL or a file. The site's own address finds it through robots.txt.
  test-sitemap:
    description: The test site's sitemap, or `none`. Without it, the one at the same path as `sitemap` is read.
  crawl:
    description: A production page, such as `/`, from which links are followed to find the pages.
  crawl-limit:
    description: How many pages a crawl may find.
  production-dir:
    description: A built site to serve as production. Every HTML page in it or in `test-dir` is compared.
  test-dir:
    description: The built site to serve as the test side, beside `production-dir`.
  include:
    description: Compares only the pages whose path matches, such as `/docs/**`.
  exclude:
    description: Leaves out the pages whose path matches, even if `include` has them.
  production:
    description: The production site, so that the list can give paths only.
  test:
    description: "The test site: an origin such as `http://localhost:3000`, or a template with `{host}` and `{path}`."
  resolve:
    description: Sends matching hosts to an address inside the browser, as in `*.test=127.0.0.1:8080`.
  viewports:
    description: "The screens to compare on: `desktop`, `tablet`, `mobile`, or a size such as `1440x900`."
  color-scheme:
    description: "The colour scheme that the visitor prefers: `light` or `dark`."
  locale:
    description: The visitor's language, for `Accept-Language` and for dates and numbers, such as `ja-JP`.
  time-zone:
    description: The visitor's time zone, such as `Asia/Tokyo`.
  ignore:
    description: Elements to leave out of the text and to hide in the picture, where they keep their space.
  remove:
    description: Elements to take out of the layout on both sides, such as a staging banner.
  ignore-text:
    description: Text to leave out of the text, the title and the picture, such as `Build \d+`.
  scope:
    description: Compares only these elements, wherever they lie on each side.
  share:
    description: Paths, such as `/api/**`, for which the test side's GET requests get the answers that production got.
  click:
    description: Elements to click before comparing, such as accordions. Every match is clicked.
  explore:
    description: "Also looks for changes that show only under a condition: `true`, `false`, or any of `hover`, `focus`,
      `active`, `checked`, `disabled`, `invalid`, `widths`, `dark`, `print`, `motion`, `sticky` and `cursor`."
  allow-requests:
    description: URLs to which a click or a state may send a POST or another non-GET request, such as `/api/search`.
  block:
    description: URLs that pages may not load, such as `chat.example.com` or `/api/track`.
  trackers:
    description: "What to do with requests to known analytics and ad services: `block` or `allow`."
  max-diff-ratio:
    description: The share of differing pixels, from 0 to 1, above which a page has changed.
  only:
    description: "Runs one check alone: `content`, `numbers` or `visual`."
  markup:
    description: "What to do with changes to the head, JSON-LD, the accessibility tree and form fields: `inform`, `fail`
      or `off`."
  parts:
    description: What to run of `pages`, `journeys` and `clarity`. Without it, all that is declared; in the Action, all
      but `clarity`.
  clarity-gate:
    description: Lets a clarity check that fails, or has an error, decide the verdict. Without it, it does; in the
      Action, it only informs.
  clarity-history:
    description: The file that keeps Jev's answers from run to run, for the trends. It need not exist.
  clarity-max-calls:
    description: How many questions a run may send to Jev.
  samples:
    description: How often each clarity question is asked, to show the spread. A check can set its own.
  align:
    description: Lines the sides up first, so that what only moved is not marked. Off, they are compared as they lie.
  accepted:
    description: The file of accepted changes, which `pageparity accept` writes. It need not exist.
  also-accepted:
    description: More files of accepted changes, in the same format. They are only read.
  baseline:
    description: An earlier run's `report.json`, or its folder. What it found is already different, and does not fail.
  out:
    description: The folder for the report and the images.
  lang:
    description: "The language of the results: `en`, `ja`, or `pages` for that of the compared pages. Without it, the
      environment's; in the Action, `pages`."
  junit:
    description: Also writes `junit.xml` into the output folder, for other CI systems.
  keep-recordings:
    description: Also writes what was read of each page into the output folder, for `pageparity replay`.
  config:
    description: The config file. Without it, `pageparity.yml` in the working directory is read if it exists.
  browser:
    description: "The browser engine: `chromium`, or the experimental `firefox` or `webkit`."
  browser-path:
    description: The executable of that browser. Without it, an installed one is found.
  ignore-https-errors:
    description: Accepts an invalid certificate on any host, not only on `.test` and loopback hosts.
  timeout:
    description: How many seconds one side of one page may take to load.
  concurrency:
    description: How many pages are compared at once. Without it, the number follows the machine.
  host-concurrency:
    description: How many pages may be loading from one host at once.
  time-limit:
    description: How many seconds the whole run may take. The pages that are left then are reported as errors.
  shard:
    description: Compares one part of the list, such as `2/8`. `pageparity merge` joins the parts.
  retry-from:
    description: An earlier run's folder. Only what was changed, failed or unfinished there is compared.
  # End of the generated inputs.
  name:
    description: Tells several steps or matrix jobs apart. Each name has its own comment, artifact and output folder.
  merge:
    description: Compares nothing, but joins the shards of this run that have the same `name`, and publishes the result.
    default: "false"
  fail-on:
    description: "What fails the step: `changed`, `error`, both, or `never`. A failed journey counts as `changed`. A run with no report always fails."
    default: changed, error
  comment:
    description: Whether to keep a comment on the pull request. The job summary is written either way.
    default: "true"
  inline-images:
    description: "Shows the leading changes' pictures in the comment, from a hidden ref. It needs `contents: write`."
    default: "false"
  inline-images-behind-login:
    description: Lets `inline-images` show pages that were opened with credentials, to all who can read the repository.
    default: "false"
  wait-for:
    description: A URL to poll before comparing, until it answers with a 2xx status.
  wait-for-text:
    description: A text that the `wait-for` response must hold, such as the commit that was deployed.
  wait-for-timeout:
    description: How many seconds to poll `wait-for` before failing.
    default: "300"
  container:
    description: >-
      `true` compares in the Playwright container, `false` in the runner's Chrome, and `auto` in the container where
      it can run.
    default: auto
  retention-days:
    description: How many days the artifacts are kept.
    default: "7"
  github-token:
    description: The token that writes the comment and stores its pictures.
    default: ${{ github.token }}

outputs:
  verdict:
    description: "`same`, `changed` or `error`. With no report it is `error`, and the other outputs are empty."
  pages:
    description: The number of comparisons, one per page, viewport and state.
  same-pages:
    description: How many of them are the same.
  changed-pages:
    description: How many of them changed.
  error-pages:
    description: How many of them could not be compared.
  findings:
    description: The number of distinct changes that fail, so neither accepted nor already different.
  accepted-findings:
    description: The number of distinct changes that are accepted, in the file or by a comment.
  already-different-findings:
    description: The number of distinct changes that the `baseline` had too.
  failed-journeys:
    description: How many journeys failed or could not be run. Each side counts.
  failed-clarity-checks:
    description: How many clarity checks failed or had an error, whether or not they gate.
  report-path:
    description: The path of `report.html` on the runner. The images are in `images/` beside it.
  json-path:
    description: The path of `report.json` on the runner.
  report-url:
    description: The address at which the HTML report opens. Empty if its upload failed.
  artifact-url:
    description: The address of the zip with the report and the diff images. Empty if its upload failed.

runs:
  using: node24
  main: dist/action.js
