import { MessageError } from '../messages/error.ts';
import { say } from '../messages/message.ts';
import { limitElementsDuring } from './element-limit.ts';
import { CaptureFailure, reloadFailure } from './failure.ts';
import { Navigation } from './navigate.ts';
import { Settler } from './settle.ts';
import type { Tab } from './tab.ts';

const MAX_DOCUMENTS = 6;

/** Starts over whenever a script sends the tab on to another document. */
export async function loadAndSettle(tab: Tab, url: string, listedUrl: string): Promise<Settler> {
  const navigation = new Navigation(tab, listedUrl);
  await limitElementsDuring(tab, navigation.go(url));
  while (navigation.documents <= MAX_DOCUMENTS) {
    const { documents } = navigation;
    const checkDocument = () => {
      navigation.check();
      if (navigation.documents !== documents) throw new MessageError(say('error.page-left'));
    };
    const settler = new Settler(tab, checkDocument);
    try {
      await settler.settle();
      await navigation.arrive();
      checkDocument();
      return settler;
    } catch (error) {
      navigation.check();
      if (error instanceof CaptureFailure || navigation.documents === documents) throw error;
    }
    await navigation.arrive();
  }
  throw reloadFailure(tab.side);
}
