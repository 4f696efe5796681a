// An upgrade has `packages` for each side, its `pages`, and `build({ side, home, root })`, which writes a side's
// site into `root` from the packages installed in `home`. Its style sheet, if it has one, is /css/styles.css.
import * as antd from './sites/antd.mjs';
import * as bootstrap from './sites/bootstrap.mjs';
import * as bulma from './sites/bulma.mjs';
import * as mui from './sites/mui.mjs';
import * as tailwind from './sites/tailwind.mjs';

export const UPGRADES = { bootstrap, bulma, tailwind, mui };

/** The product is not tuned on these. */
export const HELD_OUT = { antd };
