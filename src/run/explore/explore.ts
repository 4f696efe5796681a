// Looks where nobody listed: screens each condition under which the rules differ, and pictures those that show signs.
import { layoutSigns } from '../../compare/explore/layout-signs.ts';
import type { Probe } from '../../compare/explore/probes.ts';
import { isWithin } from '../../compare/explore/rule-changes.ts';
import { PHONE, variantOf } from '../../compare/explore/samples.ts';
import { whereOf } from '../../findings/where.ts';
import { type Message, say } from '../../messages/message.ts';
import { AT_REST } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import type { OpenPair } from '../../model/open-page.ts';
import type { Remark } from '../../model/report.ts';
import { both } from '../../model/sides.ts';
import type { PageContext } from '../page/context.ts';
import { failureMessage, PageFailure } from '../page/failure.ts';
import type { Judged } from '../page/page-result.ts';
import { Discoveries } from './discoveries.ts';
import { containerProbes, edgeProbes } from './further-probes.ts';
import { type Picturing, picture, tellBehaviours } from './picture.ts';
import { type ExploringPlan, planExploring } from './plan.ts';
import { conductOfElements } from './read.ts';
import { type Screened, type Screening, screen, suppose } from './screen.ts';

const MAX_SCREENED = 60;
const MAX_PICTURED = 12;
/** One forced menu can cover another's change, so what a picture has left untold is pictured by itself. */
const MAX_ALONE = 4;
const MAX_BEHAVIOURS = 20;
/** A guess at a window's width can miss, and the next one learns from that. */
const CONTAINER_ROUNDS = 3;

export interface Explored {
  judged: Judged[];
  /** Those under which the sides were compared. */
  conditions: Message[];
  notes: Remark[];
}

class Explorer {
  readonly screened: Screened[] = [];
  readonly loaded: Probe[] = [];
  readonly cut: Probe[] = [];
  readonly unforced: Probe[] = [];
  readonly notes: Message[] = [];
  private pictures = 0;
  private alone = 0;

  constructor(
    private readonly plan: ExploringPlan,
    private readonly screening: Screening,
    private readonly picturing: Picturing,
    private readonly discoveries: Discoveries,
  ) {}

  async run() {
    for (const probe of this.plan.probes) await this.screen(probe);
    const { explore, windowWidth } = this.picturing.context;
    for (let round = 0; round < CONTAINER_ROUNDS && explore?.includes('widths'); round++)
      for (const probe of containerProbes(this.screened, windowWidth)) await this.screen(probe);
    // A usual width stands for the others, and a changed value says more than a moved box.
    const order = ({ probe, signs }: Screened) =>
      Number(!signs.length) * 2 + Number(!!probe.media.width && probe.media.width !== PHONE);
    for (const screened of this.screened.toSorted((a, b) => order(a) - order(b))) await this.pictureSigns(screened);
    // A length such as a `max-width` may take effect at only one end of its range.
    for (const probe of edgeProbes(this.screened, (sign) => this.discoveries.isBorneOut(sign))) {
      const screened = await this.screen(probe);
      if (screened?.layout.length) await this.pictureSigns(screened);
    }
    for (const probe of this.plan.asked) {
      if (
        !this.loaded.some(
          ({ media, states }) => !states.length && JSON.stringify(media) === JSON.stringify(probe.media),
        )
      )
        await this.picture(probe, true);
    }
  }

  private async screen(probe: Probe) {
    if (this.screened.length >= MAX_SCREENED) return void this.cut.push(probe);
    const screened = await screen(this.screening, probe);
    if (!screened) return void this.unforced.push(probe);
    this.screened.push(screened);
    const behaviours = this.discoveries.newBehaviours(screened).slice(0, MAX_BEHAVIOURS);
    if (behaviours.length) this.discoveries.add(await tellBehaviours(this.picturing, behaviours), probe);
    return screened;
  }

  private async pictureSigns(screened: Screened) {
    const { probe } = screened;
    if (!this.discoveries.hasNews(screened)) return;
    // Between the two widths of a moved breakpoint the layouts differ, and every state differs with them.
    const { width = 0 } = probe.media;
    const isInMoved = this.plan.breakpoints.some((each) => isWithin(each, width));
    if (isInMoved && probe.states.length && this.discoveries.hasAnyAt(width)) return;
    const only = (signs: Screened['signs']) => {
      const suspects = new Set(signs.map(({ suspect }) => suspect));
      return { ...probe, suspects: probe.suspects.filter(({ suspect }) => !signs.length || suspects.has(suspect)) };
    };
    const needsLoad =
      !!probe.media.width ||
      this.plan.asked.some(({ media }) => media.colorScheme && media.colorScheme === probe.media.colorScheme);
    const batch = only(screened.signs);
    if (!(await this.picture(batch, needsLoad, screened))) return;
    const forcedFor = ({ suspects }: Probe) =>
      new Set(suspects.flatMap(({ states }) => states.map((each) => JSON.stringify(each)))).size;
    for (const [sign] of groupBy(screened.signs, ({ values, name }) => values ?? name).values()) {
      if (
        !sign?.values ||
        this.alone >= MAX_ALONE ||
        this.discoveries.tells(sign) ||
        forcedFor(only([sign])) === forcedFor(batch)
      )
        continue;
      this.alone++;
      this.pictures--;
      await this.picture(only([sign]), needsLoad);
    }
  }

  /** Tells whether it was done. */
  private async picture(probe: Probe, needsLoad: boolean, screened?: Screened): Promise<boolean> {
    if (this.pictures >= MAX_PICTURED) {
      this.cut.push(probe);
      return false;
    }
    this.pictures++;
    try {
      const judged = await picture(this.picturing, probe, needsLoad);
      if (needsLoad) this.loaded.push(probe);
      this.discoveries.add(judged, probe, screened);
      return true;
    } catch (error) {
      // A phone's first screen can be all noise when the page is not. Any other failure is the page's.
      if (!(error instanceof PageFailure && error.data.id === 'error.mostly-varies')) throw error;
      const where = whereOf([probe], this.plan.samples.written)?.message ?? '';
      this.notes.push(say('note.explore-failed', { where, cause: failureMessage(error) }));
      return false;
    }
  }
}

/** `atRest` is the comparison of the open pair as it is now. It is left as it was. */
export async function explore(context: PageContext, pair: OpenPair, atRest: Judged): Promise<Explored> {
  const [{ comparison, occurrences }, parts] = [atRest, context.explore];
  if (!comparison || !parts) return { judged: [], conditions: [], notes: [] };
  const plan = await planExploring(pair, comparison, occurrences, { parts, windowWidth: context.windowWidth });
  const { counterparts, probes, samples } = plan;
  const pinned = probes.flatMap(({ scrolled, suspects }) =>
    scrolled ? suspects.map(({ suspect }) => suspect.element) : [],
  );
  const screening = {
    pair,
    counterparts,
    layoutAtRest: probes.length ? layoutSigns(comparison.layout.matching) : new Set<string>(),
    conductAtRest: await conductOfElements(pair, counterparts, pinned),
  };
  const discoveries = new Discoveries(atRest, counterparts);
  const explorer = new Explorer(
    plan,
    screening,
    { context, pair, counterparts, isTold: (each) => discoveries.isTold(each) },
    discoveries,
  );
  await explorer.run();
  if (probes.length)
    await suppose(
      pair,
      both(() => AT_REST),
    );

  const worded = (all: Probe[]) =>
    [
      ...groupBy(
        all,
        ({ media, states, scrolled }) => `${!!media.width} ${variantOf(media)} ${states} ${!!scrolled}`,
      ).values(),
    ].flatMap(
      (alike) =>
        whereOf(
          alike.map((probe) => ({ ...probe, range: undefined })),
          samples.written,
          Number.POSITIVE_INFINITY,
        )?.message ?? [],
    );
  const { screened, loaded, cut, unforced, notes } = explorer;
  return {
    judged: discoveries.told(screened, plan),
    conditions: worded([...screened.map(({ probe }) => probe), ...loaded]),
    notes: [
      ...plan.notes,
      ...notes,
      ...(cut.length ? [say('note.explore-cut', { where: worded(cut) })] : []),
      ...(unforced.length ? [say('note.explore-unforced', { where: worded(unforced) })] : []),
    ].map((message) => ({ kind: 'unreached', side: 'both', message })),
  };
}
