// The report's one script. It runs in the head, so it listens on the document for elements that are yet to come.
import { startCopying } from './copy.ts';
import { startFilter } from './filter.ts';
import { startKeys } from './keys.ts';
import { startLinks } from './links.ts';
import { startTheme } from './theme.ts';
import { startViewers } from './viewers.ts';

document.documentElement.classList.add('has-script');
startTheme();
startCopying();
startFilter();
startLinks();
startViewers();
startKeys();
