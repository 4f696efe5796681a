import { accepting } from './accepting.ts';
import { clarity } from './clarity.ts';
import { common } from './common.ts';
import { development } from './development.ts';
import { discovery } from './discovery.ts';
import { errors } from './errors.ts';
import { evenedOut } from './evened-out.ts';
import { exploring } from './exploring.ts';
import { failures } from './failures.ts';
import { findings } from './findings.ts';
import { folders } from './folders.ts';
import { journeys } from './journeys.ts';
import { lists } from './lists.ts';
import { loading } from './loading.ts';
import { markup } from './markup.ts';
import { names } from './names.ts';
import { notes } from './notes.ts';
import { patterns } from './patterns.ts';
import { scrolling } from './scrolling.ts';
import { unfolding } from './unfolding.ts';

/** The ids and the names of their slots are in report.json. Reword freely, but rename nothing that was released. */
export const CATALOGUE = {
  ...accepting,
  ...clarity,
  ...common,
  ...development,
  ...discovery,
  ...errors,
  ...evenedOut,
  ...exploring,
  ...failures,
  ...findings,
  ...folders,
  ...journeys,
  ...lists,
  ...loading,
  ...markup,
  ...names,
  ...notes,
  ...unfolding,
  ...patterns,
  ...scrolling,
};
