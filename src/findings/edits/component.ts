// The rules of one class, as an upgrade drops or rewrites them together.
import { type Message, say } from '../../messages/message.ts';
import type { Finding } from '../../model/report.ts';
import { propertyList } from '../styles/wording.ts';
import type { Edit } from './edit.ts';

function propertiesOf(members: Finding[]): Message {
  const all = members.flatMap(({ style }) => style?.properties ?? []);
  return propertyList([...new Map(all.map((each) => [JSON.stringify(each), each])).values()]);
}

export const unstyled: Edit = ({ style }) => {
  const name = style?.subject;
  if (!name || style.onlyOn !== 'production' || style.untested) return [];
  return [
    {
      key: JSON.stringify(['unstyled', name]),
      sharesPage: true,
      minPlaces: 2,
      tell: (_, members) => ({ summary: say('edit.unstyled', { name, properties: propertiesOf(members) }) }),
    },
  ];
};

export const restyled: Edit = ({ kind, style }) => {
  const name = style?.subject;
  if (kind !== 'style' || !name || style.untested) return [];
  return [
    {
      key: JSON.stringify(['restyled', name]),
      sharesPage: true,
      tell: (_, members) => ({ summary: say('edit.restyled', { name, properties: propertiesOf(members) }) }),
    },
  ];
};
